/* The command line. */
#pragma once

#include "bench/bench.h"
#include "harness/problem/parts.h"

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
    COMMAND_INIT,
    COMMANDS,
};

/* Zero-initialise it. What was not given stays 0. */
struct options {
    struct words operands;
    struct words replayed; /* the options that a replay must repeat, as they were typed */
    bool help, json, names, strict, exhaustive;
    const char *out, *variant;
    const char *format, *oracle, *validator, *checker;
    struct words generators, families;
    struct build_options build;
    double seconds, shrink_seconds, time_limit, oracle_time_limit, memory_limit, tolerance;
    uint64_t cases, count, jobs, max_size;
    uint64_t shard, shards; /* the first counts from 1 */
    bool has_seed, has_threshold;
    uint64_t seed;
    double threshold;
    int64_t sizes[MAX_BENCH_SIZES]; /* ascending */
    size_t size_count;
    struct named_sizes named;
    struct words size_names; /* owns the names in `named` */
};

/* `arguments` ends with NULL, and must outlive the options. */
bool options_parse(struct options *options, enum command_id command, char *const *arguments,
                   struct error *error);
void options_free(struct options *options);

/* Appends a line of help for each option of the command. */
void options_describe(enum command_id command, struct text *text);

/* Where results go: --out, or its default. */
const char *options_out(const struct options *options);
