/* A folder in which someone is solving. Its programs have the names that people give them, and it may hold
 * several problems side by side, as a.py with a1.in and b.py with b1.in. */
#pragma once

#include "harness/judge/layouts/open.h"

/* Whether the folder has a file that settles it: metadata.yaml, problem.yaml or input.format. */
bool workspace_declares_problem(const char *folder);

/* Whether it has a program that gives the right answers. */
bool workspace_has_oracle(const char *folder);

/* Whether it has either of those, a test, or any other part of a problem. */
bool workspace_is_problem(const char *folder);

/* Whether the path is that of a source, an executable, a Cargo package, or a folder of sources that is no
 * problem. */
bool workspace_is_solution(const char *path);

/* What the user needs to be told of. */
struct guesses {
    bool took_oracle, took_generator;
    size_t tests_left_out;
};

/* Fits the description of a folder in our own layout to the solutions that are named. It keeps only their
 * tests, and takes brute.* or naive.* for the oracle and gen.* for a generator, where there is none yet. */
bool workspace_adapt(struct problem_files *files, const struct problem_request *request,
                     struct guesses *guesses, struct error *error);

/* Tells the user, in one line, what the problem is made of. */
void workspace_announce(const struct problem_files *files, unsigned roles, struct guesses guesses);
