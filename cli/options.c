#include "cli/options.h"

#include "cli/arguments.h"
#include "harness/support/suggest.h"

enum {
    LIST = 1 << COMMAND_LIST,
    SOLVE = 1 << COMMAND_SOLVE,
    VALIDATE = 1 << COMMAND_VALIDATE,
    GEN = 1 << COMMAND_GEN,
    STRESS = 1 << COMMAND_STRESS,
    TEST = 1 << COMMAND_TEST,
    SHRINK = 1 << COMMAND_SHRINK,
    BENCH = 1 << COMMAND_BENCH,
    REPORT = 1 << COMMAND_REPORT,
    COMPARE = 1 << COMMAND_COMPARE,
    SUITE = 1 << COMMAND_SUITE,
    JUDGING = SUITE | STRESS | TEST | SHRINK | BENCH,
    PROBLEMS = JUDGING | LIST | SOLVE | VALIDATE | GEN,
    ALL = (1 << COMMANDS) - 1,
};

#define AT(member) offsetof(struct options, member)

static const struct option table[] = {
    {"--variant", "NAME", SOLVE, false, take_string, AT(variant), 0, 0, "use this variant, not the fastest"},
    {"--strict", NULL, VALIDATE, false, take_flag, AT(strict), 0, 0, "forgive no spacing, case or encoding"},
    {"--names", NULL, LIST, false, take_flag, AT(names), 0, 0, "print only kinds and names, for scripts"},
    {"--seconds", "T", SUITE | STRESS | SHRINK | BENCH, false, take_real, AT(seconds), 0.001, 1e7,
     "how long to go on for"},
    {"--cases", "K", SUITE | STRESS, false, take_count, AT(cases), 1, 1e15,
     "run K cases, however long they take"},
    {"--count", "K", GEN, false, take_count, AT(count), 1, 1e6, "make K inputs"},
    {"--seed", "S", SUITE | GEN | STRESS | SHRINK | BENCH, false, take_seed, AT(seed), 0, 0,
     "repeat a run (default: a new seed)"},
    {"--family", "NAME", GEN | STRESS | BENCH, false, take_families, AT(families), 0, 0,
     "only inputs of this family"},
    {"--size", "N", GEN | STRESS | BENCH, false, take_sizes, 0, 0, 1e18,
     "only this size; m=5000 sets one dimension"},
    {"--max-size", "N", SUITE | STRESS | BENCH, false, take_count, AT(max_size), 1, 1e18,
     "no size above this"},
    {"--exhaustive", NULL, STRESS, false, take_flag, AT(exhaustive), 0, 0,
     "try every input of a size, or up to one"},
    {"--jobs", "J", SUITE | STRESS | BENCH, false, take_count, AT(jobs), 1, MAX_JOBS,
     "cross-check on J cores (default: all)"},
    {"--shard", "I/N", STRESS, false, take_shard, 0, 1, 1e6, "run only part I of N; needs --seed"},
    {"--shrink-seconds", "T", SUITE | STRESS | SHRINK | BENCH, false, take_real, AT(shrink_seconds), 0.001,
     1e7, "how long to shrink for (default: 10)"},
    {"--threshold", "PERCENT", COMPARE, false, take_threshold, AT(threshold), 0, 1e6,
     "the slowdown that counts (default: 5)"},
    {"--time-limit", "SECONDS", JUDGING, true, take_real, AT(time_limit), 0.001, 3600,
     "CPU time, with no allowance added"},
    {"--memory-limit", "MB", JUDGING, true, take_real, AT(memory_limit), 1, 1 << 20,
     "peak memory, with no allowance added"},
    {"--sanitize", NULL, JUDGING, true, take_flag, AT(build.sanitize), 0, 0,
     "build C and C++ with ASan and UBSan"},
    {"--tolerance", "ERROR", JUDGING, true, take_real, AT(tolerance), 0, 1e6,
     "let numbers differ by this, such as 1e-6"},
    {"--compare", "MODE", JUDGING, true, take_string, AT(compare), 0, 0, "tokens, lines or exact"},
    {"--ignore-case", NULL, JUDGING, true, take_flag, AT(ignore_case), 0, 0, "letter case does not matter"},
    {"--judge", "NAME", JUDGING, true, take_string, AT(judge), 0, 0,
     "boj, codeforces, atcoder, kattis or plain"},
    {"--stack-limit", "MB", JUDGING, true, take_real, AT(stack_limit), 0.0625, 1 << 20,
     "the size of the stack"},
    {"--input", "FILE|DIR", BENCH, false, take_strings, AT(inputs), 0, 0,
     "time these inputs; may be repeated"},
    {"--max-tests", "K", SUITE, false, take_count, AT(max_tests), 1, 1e4,
     "keep K tests at most (default: 40)"},
    {"--kattis", NULL, SUITE, false, take_flag, AT(kattis), 0, 0, "write a whole Kattis package"},
    {"--toolchain", "LANG=COMMAND", PROBLEMS, true, take_toolchain, AT(build.toolchains), 0, 0,
     "such as python=pypy3"},
    {"--format", "FILE", PROBLEMS, true, take_string, AT(format), 0, 0, "your problem's input format"},
    {"--oracle", "PROGRAM", PROBLEMS, true, take_string, AT(oracle), 0, 0, "gives the right answers"},
    {"--generator", "PROGRAM", PROBLEMS, true, take_strings, AT(generators), 0, 0,
     "prints an input for a seed; may be repeated"},
    {"--validator", "PROGRAM", PROBLEMS, true, take_string, AT(validator), 0, 0,
     "exits with 0 for a valid input"},
    {"--checker", "PROGRAM", PROBLEMS, true, take_string, AT(checker), 0, 0,
     "judges an output, as in testlib"},
    {"--testlib", "PATH", PROBLEMS, true, take_string, AT(build.testlib), 0, 0, "where testlib.h is"},
    {"--oracle-time-limit", "T", JUDGING | SOLVE, true, take_real, AT(oracle_time_limit), 0.001, 3600,
     "give up on the oracle after T seconds"},
    {"--out", "DIR", JUDGING | GEN | REPORT, false, take_string, AT(out), 0, 0, "the folder for results"},
    {"--json", NULL, ALL, false, take_flag, AT(json), 0, 0, "print one JSON object"},
    {"--help", NULL, ALL, false, take_flag, AT(help), 0, 0, "show this"},
};

static bool applies(const struct option *option, enum command_id command)
{
    return option->commands >> command & 1;
}

static const struct option *find_option(const char *name, enum command_id command, struct error *error)
{
    g_autoptr(GPtrArray) names = words_new();
    const struct option *found = NULL;
    for (const struct option *option = table; option < table + COUNT(table); option++) {
        if (g_str_equal(option->name, name))
            found = option;
        if (applies(option, command))
            words_add(names, option->name);
    }
    if (!found) {
        error_set(error, "no option %s", name);
        suggest(error, name, names);
    } else if (!applies(found, command)) {
        error_set(error, "%s does not apply to this command; --help lists the options that do", name);
        found = NULL;
    }
    return found;
}

/* Reads "--name", "--name=value" or "--name value", and leaves `*at` on the last word that it used. */
static bool parse_option(struct options *options, enum command_id command, char *const **at,
                         struct error *error)
{
    const char *word = g_str_equal(**at, "-h") ? "--help" : **at;
    const char *equals = strchr(word, '=');
    char *name = g_strndup(word, strcspn(word, "="));
    const struct option *option = find_option(name, command, error);
    free(name);
    if (!option)
        return false;
    const char *value = equals ? equals + 1 : NULL;
    if (option->placeholder && !value && (!(value = *++*at) || g_str_has_prefix(value, "--")))
        return fail(error, "%s needs a value: %s %s", option->name, option->name, option->placeholder);
    if (!option->parse(option, value, options, error)) {
        error_prefix(error, "%s cannot take \"%s\"; it wants ", option->name, value);
        return false;
    }
    options->has_tolerance |= option->offset == AT(tolerance);
    if (option->is_replayed)
        words_add(options->replayed, option->name);
    if (option->is_replayed && value)
        words_add(options->replayed, value);
    return true;
}

struct options options_new(void)
{
    return (struct options){.operands = words_new(),
                            .replayed = words_new(),
                            .generators = words_new(),
                            .families = words_new(),
                            .inputs = words_new(),
                            .size_names = words_new(),
                            .build.toolchains = words_new()};
}

bool options_parse(struct options *options, enum command_id command, char *const *arguments,
                   struct error *error)
{
    bool has_more_options = true;
    for (char *const *at = arguments; *at; at++) {
        if (!has_more_options || (*at)[0] != '-' || (*at)[1] == '\0')
            words_add(options->operands, *at);
        else if (g_str_equal(*at, "--"))
            has_more_options = false;
        else if (!parse_option(options, command, &at, error))
            return false;
    }
    return true;
}

void options_free(struct options *options)
{
    GPtrArray *const lists[] = {options->operands,        options->replayed, options->generators,
                                options->inputs,          options->families, options->size_names,
                                options->build.toolchains};
    for (size_t i = 0; i < COUNT(lists); i++)
        words_free(lists[i]);
}

void options_describe(enum command_id command, GString *text)
{
    enum { WIDTH = 25 };
    for (const struct option *option = table; option < table + COUNT(table); option++)
        if (applies(option, command))
            g_string_append_printf(text, "  %s %-*s %s\n", option->name, WIDTH - (int)strlen(option->name),
                                   option->placeholder ? option->placeholder : "", option->help);
}

const char *options_out(const struct options *options)
{
    return options->out ? options->out : "gauntlet-out";
}
