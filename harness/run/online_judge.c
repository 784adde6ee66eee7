#include "harness/run/online_judge.h"

#include "harness/support/suggest.h"

static const struct allowance boj_allowances[] = {
    {.language = "python", .time_factor = 3, .extra_seconds = 2, .memory_factor = 2, .extra_megabytes = 32},
    {.language = "pypy", .time_factor = 3, .extra_seconds = 2, .memory_factor = 2, .extra_megabytes = 128},
    {.language = "javascript", .time_factor = 3, .extra_seconds = 2, .memory_factor = 2},
    {.language = "java", .time_factor = 2, .extra_seconds = 1, .memory_factor = 2, .extra_megabytes = 16},
    {.language = "kotlin", .time_factor = 2, .extra_seconds = 1, .memory_factor = 2, .extra_megabytes = 16},
    {.language = "csharp", .time_factor = 2, .extra_seconds = 1, .memory_factor = 2, .extra_megabytes = 16},
    {.language = "go", .time_factor = 1, .extra_seconds = 2, .memory_factor = 1, .extra_megabytes = 512},
    {.language = "rust", .time_factor = 1, .memory_factor = 1, .extra_megabytes = 16},
    {.language = NULL},
};

/* The first is the default. */
static const struct online_judge judges[] = {
    {
        .name = "boj",
        .allowances = boj_allowances,
        .stack_megabytes = {[STACK_NATIVE] = STACK_AS_MEMORY_LIMIT, [STACK_JVM] = 512, [STACK_NODE] = 64},
        .defines = {"ONLINE_JUDGE", "BOJ"},
        .compare = "lines",
    },
    {
        .name = "codeforces",
        .stack_megabytes = {[STACK_NATIVE] = 256, [STACK_JVM] = 64, [STACK_NODE] = STACK_RUNTIME_DEFAULT},
        .defines = {"ONLINE_JUDGE"},
        .compare = "tokens",
    },
    {
        .name = "atcoder",
        .stack_megabytes = {[STACK_NATIVE] = STACK_AS_MEMORY_LIMIT,
                            [STACK_JVM] = STACK_AS_MEMORY_LIMIT,
                            [STACK_NODE] = STACK_AS_MEMORY_LIMIT},
        .defines = {"ONLINE_JUDGE", "ATCODER"},
        .compare = "tokens",
    },
    {
        .name = "kattis",
        .stack_megabytes =
            {[STACK_NATIVE] = STACK_AS_MEMORY_LIMIT, [STACK_JVM] = 64, [STACK_NODE] = STACK_RUNTIME_DEFAULT},
        .compare = "tokens",
        .ignores_case = true,
    },
    {
        .name = "plain",
        .compare = "tokens",
    },
};

const struct online_judge *online_judge_find(const char *name, struct error *error)
{
    g_autoptr(GPtrArray) names = words_new();
    for (size_t i = 0; i < COUNT(judges); i++) {
        if (g_ascii_strcasecmp(judges[i].name, name) == 0)
            return &judges[i];
        words_add(names, judges[i].name);
    }
    error_set(error, "no judge \"%s\"", name);
    suggest(error, name, names);
    return NULL;
}

const struct online_judge *online_judge_or_default(const struct online_judge *judge)
{
    return judge ? judge : &judges[0];
}

struct limits online_judge_limits(const struct online_judge *judge, const char *language,
                                  struct limits limits)
{
    for (const struct allowance *row = judge->allowances; row && row->language; row++) {
        if (g_str_equal(row->language, language)) {
            limits.seconds = limits.seconds * row->time_factor + row->extra_seconds;
            limits.bytes = limits.bytes * row->memory_factor + row->extra_megabytes * MEBIBYTE;
        }
    }
    return limits;
}

uint64_t online_judge_stack_bytes(const struct online_judge *judge, enum stack_kind kind,
                                  uint64_t memory_bytes)
{
    const int megabytes = judge->stack_megabytes[kind];
    if (megabytes == STACK_AS_MEMORY_LIMIT)
        return CLAMP(memory_bytes, 8 * MEBIBYTE, 1024 * MEBIBYTE);
    return (uint64_t)megabytes * MEBIBYTE;
}
