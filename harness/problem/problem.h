/* A problem, built in or a user's: how its inputs are made, checked and answered. */
#pragma once

#include "harness/problem/family.h"
#include "harness/problem/variant.h"
#include "harness/run/program.h"

/* The typed input of a built-in problem. */
struct input_type {
    size_t bytes; /* a multiple of 64 */
    void (*load)(const struct values *values, void *input);
    void (*store)(const void *input, struct values *values);
    int (*size)(const void *input);
    /* NULL, or the promise of the statement that the input breaks. */
    const char *(*broken_guarantee)(const void *input);
    /* Reads the input once and does nothing more: the floor for any solver. */
    int (*read_input_once)(const void *input);
};

/* Reads `length` bytes, rounded up to whole lines of 64. */
int read_once(const void *bytes, size_t length);

/* An input that is kept in a file, or that a program prints. */
struct test_file {
    char *path;
    char *answer_path; /* NULL if the oracle must be asked */
    enum { TEST_FILE, TEST_EMBEDDED, TEST_PROGRAM, TEST_EMPTY } kind;
};

struct test_files {
    struct test_file *items;
    size_t count, capacity;
};

struct problem {
    char *name, *title;
    char *key; /* names its folder of saved failures */
    struct budget budget;
    double tolerance;      /* for real answers; 0 compares text */
    struct format *format; /* NULL if inputs are opaque text */
    struct range sizes;
    struct families families;
    enumerator *enumerate;
    struct test_files samples;
    const struct build_options *options;

    /* A built-in problem has these, */
    const struct input_type *input_type;
    int (*solve)(const void *input); /* its oracle */
    struct variants variants;
    /* and a user's has these, where it has them. */
    struct program *oracle, *validator, *checker;
};

/* Ends the paused processes of its programs. They can still be run. */
void problem_stop_servers(const struct problem *problem);
void problem_free(struct problem *problem);

/* NULL, with a suggestion in `error`, if it has no such family. */
const struct family *problem_find_family(const struct problem *problem, const char *name,
                                         struct error *error);

/* A set of families is a word, in which bit i stands for the problem's family i. */
static inline uint64_t problem_family_bit(const struct problem *problem, const struct family *family)
{
    return (uint64_t)1 << (family - problem->families.items);
}

/* The caller frees them. */
GPtrArray *problem_family_names(const struct problem *problem, uint64_t bits);

/* Compiles a program that belongs to the problem. For one of these, a compile error is a failure. */
struct program *problem_open_program(const struct problem *problem, const char *role, const char *path,
                                     double seconds, struct error *error);
void problem_close_program(struct program *program);

/* Ends the message with what the program said on standard error. */
void problem_quote_errors(const struct outcome *outcome, struct error *error);
