/* The command line. */
#pragma once

#include "bench/bench.h"
#include "harness/judge/problem/problem_files.h"

enum command_id {
    COMMAND_LIST,
    COMMAND_SOLVE,
    COMMAND_VALIDATE,
    COMMAND_GEN,
    COMMAND_STRESS,
    COMMAND_TEST,
    COMMAND_SHRINK,
    COMMAND_BENCH,
    COMMAND_REPORT,
    COMMAND_COMPARE,
    COMMAND_SUITE,
    COMMAND_INIT,
    COMMAND_RUN,
    COMMAND_LISTEN,
    COMMANDS,
};

const char *command_name(enum command_id command);

/* Get it from options_new(). What was not given stays 0. */
struct options {
    enum command_id command;
    GPtrArray *operands;
    GArray *given; /* the options, in the order typed */
    bool help, json, names, strict, exhaustive, ignore_case, kattis, no_confine;
    const char *out, *from, *variant, *judge, *compare;
    const char *format, *oracle, *validator, *checker, *interactor;
    GPtrArray *generators, *families, *inputs, *readable;
    struct build_options build;
    double seconds, shrink_seconds, time_limit, oracle_time_limit, memory_limit, stack_limit, tolerance;
    uint64_t cases, count, jobs, max_size, oracle_max_size, max_tests;
    uint64_t shard, shards; /* the first counts from 1 */
    bool has_seed, has_threshold, has_tolerance;
    uint64_t seed;
    double threshold;
    int64_t sizes[MAX_BENCH_SIZES]; /* ascending */
    size_t size_count;
    struct named_sizes named;
    bool watch, no_draft;
    const char *input_file, *output_file;
    GPtrArray *templates;
    uint64_t port;
    const struct online_judge *usual_judge; /* from config.yaml */
    GPtrArray *kept;                        /* owns the other strings from there */
    GPtrArray *size_names;                  /* owns the names in `named` */
};

struct options options_new(void);

/* `arguments` begins with the command's name, ends with NULL, and must outlive the options. Call it once. */
bool options_parse(struct options *options, enum command_id command, int count, char *const *arguments,
                   struct error *error);
void options_free(struct options *options);

/* The words that another command needs, to work on the same problem in the same way. The caller frees them.
 */
GPtrArray *options_to_repeat(const struct options *options, enum command_id command);

bool options_were_given(const struct options *options, const char *name);

/* Whether someone is at the terminal, who will edit the solution and run it again. */
bool options_expect_edits(const struct options *options);

/* Where results go: --out, or its default. */
const char *options_out(const struct options *options);
