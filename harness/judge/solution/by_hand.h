/* One run of a program as its author would make it: on any input, valid or not, and with no answer. */
#pragma once

#include "harness/judge/solution/solution.h"

struct hand_run {
    /* The caller sets these, and zeroes the rest. */
    const char *source;
    const char *path; /* of the input; NULL for standard input */
    bool is_shown;    /* the program writes to our own standard output and error */

    GString *input;                 /* NULL if the program reads the terminal itself */
    char *input_file, *output_file; /* that a build for debugging opens with freopen() */
};

/* Reads the input, and sets the streams in the problem's budget. Call it before the solution is opened. */
bool hand_run_prepare(struct hand_run *run, struct problem *problem, struct error *error);

/* The verdict is OK, or a failure. With an interactor, which then gets the input, it may be AC or WA too. */
bool hand_run_solution(const struct hand_run *run, struct solution *solution, struct outcome *outcome,
                       struct error *error);

void hand_run_free(struct hand_run *run);
