/* Running a solution against the problem's interactor, and who is to blame for how that goes. */
#pragma once

#include "harness/judge/problem/testcase.h"

/* As program_run(), with the interactor's verdict. The outcome's output is the transcript, and `report`,
 * unless NULL, gets what the interactor wrote for a checker. Returns false if the interactor is broken. */
bool interactor_run(struct testcase *testcase, struct program *solution, enum start start,
                    struct limits limits, struct outcome *outcome, GString *report, struct error *error);

/* Runs the problem's reference solution, which it must have. NO, with the reason in `error`, means that this
 * does not pass. */
enum check_result interactor_hear_reference(struct testcase *testcase, enum start start,
                                            struct outcome *outcome, GString *report, struct error *error);

/* Whether a solution that is held to be right fails on the input too, so that nobody can be blamed for it.
 * A test that comes with an answer, or with a package, is taken to be fair. */
bool interactor_is_unfair(struct testcase *testcase, enum start start, struct error *why);
