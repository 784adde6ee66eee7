/* A built-in variant and an external program, behind one interface. */
#pragma once

#include "harness/problem/testcase.h"

struct solution {
    const struct problem *problem;
    const struct variant *variant; /* NULL for a program */
    struct program program;        /* for a variant, what runs it in a process of its own */
};

/* A solution must not move once it is open. Close it even if opening fails. */
void solution_open_variant(struct solution *solution, const struct problem *problem,
                           const struct variant *variant);
bool solution_open_program(struct solution *solution, const struct problem *problem, const char *path,
                           struct error *error);
void solution_close(struct solution *solution);

/* From now on a variant's process is this command, which reads text as any program does. */
void solution_use_command(struct solution *solution, const GPtrArray *command);

static inline const char *solution_name(const struct solution *solution)
{
    return solution->program.name;
}

/* Runs the solution in a process of its own, with `patience` times its
 * time limit. Returns false only if the harness failed: a crash or a timeout is a verdict in `outcome`. */
bool solution_judge(struct solution *solution, struct testcase *testcase, enum start start, double patience,
                    struct outcome *outcome, struct error *error);

enum repetition {
    REPEATS,
    FLAKY,       /* the failure is real, but the program is not deterministic */
    FALSE_ALARM, /* a busy machine or a warm start was to blame */
};

/* Looks for the failure in `outcome` again, from plain starts, and leaves there the best account of it. */
bool solution_confirm(struct solution *solution, struct testcase *testcase, struct outcome *outcome,
                      enum repetition *repetition, struct error *error);

/* solution_judge(), and solution_confirm() if that fails. After a false alarm, the verdict is AC. */
bool solution_try(struct solution *solution, struct testcase *testcase, enum start start,
                  struct outcome *outcome, enum repetition *repetition, struct error *error);
