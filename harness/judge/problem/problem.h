/* A problem, built in or a user's: how its inputs are made, checked and answered. */
#pragma once

#include "harness/judge/problem/builtin.h"
#include "harness/judge/problem/comparison.h"
#include "harness/judge/problem/inputs.h"
#include "harness/judge/problem/problem_files.h"
#include "harness/judge/problem/record.h"
#include "harness/judge/solution/variant.h"
#include "harness/judge/stored/test_file.h"
#include "harness/programs/run/program.h"

/* The programs that are heard before the oracle is believed. A process builds each when it first needs it. */
struct witnesses {
    GPtrArray *other_oracles;         /* of struct program; NULL for one that cannot be built */
    struct program *sanitized_oracle; /* NULL if there can be none */
    GPtrArray *harmless_lines; /* to which that objects on the samples too; NULL until it has been built */
};

struct problem {
    char *name, *title;
    char *key; /* names its folder of saved failures */
    struct budget budget;
    struct comparison comparison;
    const struct build_options *options;

    const struct input_kind *inputs;
    void *inputs_data;     /* the kind's own */
    struct format *format; /* NULL if it has none */
    struct range sizes;
    struct families families;
    struct constants *constants; /* of the solutions that have been opened, and of the oracle */
    enumerator *enumerate;       /* NULL if its inputs cannot be listed */
    struct test_files samples;

    /* A built-in problem has these, */
    const struct builtin *builtin;
    GArray *variants; /* of struct variant, the baseline first */

    /* and a user's has these, where it has them. */
    struct program *oracle;
    GPtrArray *validators, *checkers; /* of struct program */
    struct program *interactor;
    struct program *reference; /* with an interactor, the solution that would have been the oracle */
    GPtrArray *other_oracles;  /* the paths of further solutions that are held to be right */
    struct witnesses *witnesses;
    struct record *record;

    struct problem_files *files; /* what it was read from; empty for a built-in problem */
};

/* Makes an empty problem. */
void problem_init(struct problem *problem);

/* Ends the paused processes of its programs. They can still be run. */
void problem_stop_servers(const struct problem *problem);
void problem_free(struct problem *problem);

static inline bool problem_has_oracle(const struct problem *problem)
{
    return problem->builtin || problem->oracle;
}

/* Whether an output is right when it matches an answer, and not when a program says so. */
static inline bool problem_compares_outputs(const struct problem *problem)
{
    return problem->checkers->len == 0 && !problem->interactor;
}

/* Whether its oracle is only one of the solutions, which the others are held against. */
static inline bool problem_has_rival(const struct problem *problem)
{
    return problem->files->oracle_kind == ORACLE_RIVAL;
}

/* The size of a built-in problem's typed input; 0 for any other problem. */
static inline size_t problem_typed_bytes(const struct problem *problem)
{
    return problem->builtin ? problem->builtin->input_type.bytes : 0;
}

/* The largest size that a user's generator is asked for, unless the user says otherwise. With no format,
 * nothing says what it means by a size, so that is kept modest. */
static inline int64_t problem_generator_cap(const struct problem *problem)
{
    return problem->format ? INT64_MAX : 1000;
}

static inline const struct variant *problem_variant(const struct problem *problem, size_t index)
{
    return &g_array_index(problem->variants, struct variant, index);
}

/* NULL, with a suggestion in `error`, if it has no such variant, or no such family. */
const struct variant *problem_find_variant(const struct problem *problem, const char *name,
                                           struct error *error);
const struct family *problem_find_family(const struct problem *problem, const char *name,
                                         struct error *error);

/* Its stored test that is this very file, however the path is spelt; and in a package, that test's group.
 * Otherwise NULL. */
const struct test_file *problem_find_test(const struct problem *problem, const char *path);
const struct test_group *problem_group_of(const struct problem *problem, const char *path);

static inline family_set problem_family_bit(const struct problem *problem, const struct family *family)
{
    return (family_set)1 << (family - problem->families.items);
}

/* The caller frees them. */
GPtrArray *problem_family_names(const struct problem *problem, family_set families);

/* Compiles a program that belongs to the problem. For one of these, a compile error is a failure. */
struct program *problem_open_program(const struct problem *problem, const char *role, const char *path,
                                     double seconds, struct error *error);

/* Builds the program again, with the sanitizers, from its source as it was when it was opened. */
struct program *problem_open_sanitized(const struct program *program, struct build_options options,
                                       struct error *error);
void problem_close_program(struct program *program);

/* Ends the message with what the program said on standard error. */
void problem_quote_errors(const struct outcome *outcome, struct error *error);

/* Says that a program of the problem, such as its "oracle", failed to run. Returns CHECK_ERROR. */
enum check_result problem_program_failed(const char *role, const struct program *program,
                                         const struct outcome *outcome, struct error *error);
