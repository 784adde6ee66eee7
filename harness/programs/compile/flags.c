#include "harness/programs/compile/flags.h"

#include "harness/programs/compile/source.h"

enum { NEVER = INT_MAX };

/* The first version of each compiler that takes a flag. One that is not listed is taken by all. */
static const struct {
    const char *flag;
    int gcc, clang;
} newer_flags[] = {
    {.flag = "-fconstexpr-loop-limit=*", .gcc = 7, .clang = NEVER},
    {.flag = "-fopenmp", .gcc = 5, .clang = NEVER},      /* clang's runtime is a package of its own */
    {.flag = "-fpermissive", .gcc = 14, .clang = NEVER}, /* for C, which was permissive until then */
    {.flag = "-ftrivial-auto-var-init=pattern", .gcc = 12, .clang = 8},
    {.flag = "-ftrivial-auto-var-init=zero", .gcc = 12, .clang = 16},
};

/* Each try costs a compile, so these wait for a sign: a regular expression, for the first complaints. */
static const struct {
    const char *sign, *dialect;
    int gcc; /* the first version that needs it */
} rare_cpp_dialects[] = {
    {.sign = "ambiguous|redeclared|conflict", .dialect = "-std=gnu++2a"}, /* a name that C++23 took */
    {.sign = "\\bgets *\\(", .dialect = "-std=gnu++11"},
    /* Newer than some judges' compilers, these refuse what those let pass. */
    {.sign = "<cstdint>", .dialect = "-std=gnu++17 -include cstdint", .gcc = 13},
    {.sign = "-Wtemplate-body", .dialect = "-std=gnu++2b -Wno-template-body", .gcc = 15},
};

static bool is_known(const struct tool_version *version, const char *flag)
{
    for (size_t i = 0; i < COUNT(newer_flags); i++)
        if (g_pattern_match_simple(newer_flags[i].flag, flag))
            return version->major >= (version->is_clang ? newer_flags[i].clang : newer_flags[i].gcc);
    return true;
}

void flags_add(const struct toolchain *toolchain, const char *line, GPtrArray *flags)
{
    g_autoptr(GPtrArray) wanted = words_new();
    if (line)
        words_split(wanted, line);
    for (size_t i = 0; i < wanted->len; i++) {
        const char *flag = words_at(wanted, i);
        if (is_known(&toolchain->version, flag) && !toolchain_replaces(toolchain, flag))
            words_add(flags, flag);
    }
}

static void make_local(struct toolchain *toolchain)
{
    GPtrArray *flags = toolchain->judge_flags;
    for (guint i = flags->len; i-- > 0;)
        if (source_matches(words_at(flags, i), "(?i)ONLINE_JUDGE|BOJ|ATCODER|auto-var-init"))
            g_ptr_array_remove_index(flags, i);
    if (toolchain->language->local)
        words_split(flags, toolchain->language->local);
}

void flags_choose(struct toolchain *toolchain, const struct online_judge *judge, bool is_local)
{
    if (toolchain->is_whole && !toolchain->runtime)
        return; /* there is no command of ours to put them into */
    const struct judge_flags own = online_judge_flags(judge, toolchain->language->key);
    flags_add(toolchain, own.flags, toolchain->judge_flags);
    if (is_local)
        make_local(toolchain);
    if (!toolchain->language->dialects || toolchain->is_whole)
        return;
    flags_add(toolchain, toolchain->tagged_dialect, toolchain->dialects);
    flags_add(toolchain, own.dialects ? own.dialects : toolchain->language->dialects, toolchain->dialects);
}

void flags_add_rare_dialects(const struct toolchain *toolchain, const char *complaints, GPtrArray *dialects)
{
    if (toolchain->language != language_named("cpp") || toolchain->dialects->len == 0)
        return;
    for (size_t i = 0; i < COUNT(rare_cpp_dialects); i++)
        if (toolchain->version.major >= rare_cpp_dialects[i].gcc &&
            source_matches(complaints, rare_cpp_dialects[i].sign))
            words_add(dialects, rare_cpp_dialects[i].dialect);
}
