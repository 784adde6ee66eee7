#include "cli/options.h"

#include "cli/arguments.h"
#include "harness/base/suggest.h"

#include <getopt.h>
#include <unistd.h>

const char *command_name(enum command_id command)
{
    static const char *const names[COMMANDS] = {
        [COMMAND_LIST] = "list",       [COMMAND_SOLVE] = "solve",   [COMMAND_VALIDATE] = "validate",
        [COMMAND_GEN] = "gen",         [COMMAND_STRESS] = "stress", [COMMAND_TEST] = "test",
        [COMMAND_SHRINK] = "shrink",   [COMMAND_BENCH] = "bench",   [COMMAND_REPORT] = "report",
        [COMMAND_COMPARE] = "compare", [COMMAND_SUITE] = "suite",   [COMMAND_INIT] = "init",
        [COMMAND_RUN] = "run",         [COMMAND_LISTEN] = "listen",
    };
    return names[command];
}

struct given_option {
    const struct option_spec *option;
    const char *value; /* NULL for a flag */
};

/* `word` is "--name" or "--name=value". Abbreviations are refused, as a later option could change their
 * meaning. */
static const struct option_spec *find_option(const char *word, enum command_id command, struct error *error)
{
    g_autofree char *name =
        g_str_equal(word, "-h") ? g_strdup("--help") : g_strndup(word, strcspn(word, "="));
    g_autoptr(GPtrArray) names = words_new();
    for (const struct option_spec *option = option_table; option < option_table + option_count; option++) {
        const bool matches = g_str_equal(option->name, name);
        if (matches && option_applies(option, command))
            return option;
        if (matches) {
            error_set(error, "%s does not apply to this command; --help lists the options that do", name);
            return NULL;
        }
        if (option_applies(option, command))
            words_add(names, option->name);
    }
    error_set(error, "no option %s", name);
    suggest(error, name, names);
    return NULL;
}

static bool take_option(struct options *options, enum command_id command, const char *word, const char *value,
                        struct error *error)
{
    const struct option_spec *option = find_option(word, command, error);
    if (!option)
        return false;
    const bool took_next_option = value && !strchr(word, '=') && g_str_has_prefix(value, "--");
    if (option->placeholder && (!value || took_next_option))
        return fail(error, "%s needs a value: %s %s", option->name, option->name, option->placeholder);
    if (!option->parse(option, value, options, error)) {
        error_prefix(error, "%s cannot take \"%s\"; it wants ", option->name, value);
        return false;
    }
    const struct given_option given = {.option = option, .value = value};
    g_array_append_val(options->given, given);
    return true;
}

/* The caller frees it. A flag's value is let through, so that its parser can object by name. */
static struct option *table_for_getopt(void)
{
    struct option *table = g_new0(struct option, option_count + 1);
    for (size_t i = 0; i < option_count; i++) {
        table[i].name = option_table[i].name + strlen("--");
        table[i].has_arg = option_table[i].placeholder ? required_argument : optional_argument;
    }
    return table;
}

bool options_parse(struct options *options, enum command_id command, int count, char *const *arguments,
                   struct error *error)
{
    enum { OPERAND = 1 };
    options->command = command;
    g_autofree struct option *table = table_for_getopt();
    for (;;) {
        const char *word = arguments[optind];
        optarg = NULL;
        const int found = getopt_long(count, arguments, "-:h", table, NULL);
        if (found == -1)
            break;
        if (found == OPERAND)
            words_add(options->operands, optarg);
        else if (!take_option(options, command, word, optarg, error))
            return false;
    }
    for (int i = optind; i < count; i++)
        words_add(options->operands, arguments[i]);
    return true;
}

struct options options_new(void)
{
    return (struct options){
        .operands = words_new(),
        .given = g_array_new(FALSE, FALSE, sizeof(struct given_option)),
        .generators = words_new(),
        .families = words_new(),
        .inputs = words_new(),
        .readable = words_new(),
        .templates = words_new(),
        .kept = words_new(),
        .size_names = words_new(),
        .build.toolchains = words_new(),
    };
}

void options_free(struct options *options)
{
    g_array_unref(options->given);
    GPtrArray *const lists[] = {options->operands, options->generators, options->inputs,
                                options->families, options->size_names, options->build.toolchains,
                                options->readable, options->templates,  options->kept};
    for (size_t i = 0; i < COUNT(lists); i++)
        words_free(lists[i]);
}

GPtrArray *options_to_repeat(const struct options *options, enum command_id command)
{
    GPtrArray *words = words_new();
    for (size_t i = 0; i < options->given->len; i++) {
        const struct given_option given = g_array_index(options->given, struct given_option, i);
        if (!given.option->is_repeated || !option_applies(given.option, command))
            continue;
        words_add(words, given.option->name);
        if (given.value)
            words_add(words, given.value);
    }
    return words;
}

bool options_were_given(const struct options *options, const char *name)
{
    for (size_t i = 0; i < options->given->len; i++)
        if (g_str_equal(g_array_index(options->given, struct given_option, i).option->name, name))
            return true;
    return false;
}

bool options_expect_edits(const struct options *options)
{
    return !options->json && (options->watch || (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)));
}

const char *options_out(const struct options *options)
{
    return options->out ? options->out : "gauntlet-out";
}
