/* How a problem's validators and checkers are called, and what their exit codes mean. */
#pragma once

#include "harness/judge/problem/testcase.h"

enum { KATTIS_ACCEPTS = 42, KATTIS_REJECTS = 43 };

/* The group whose arguments a package's programs get for the input. */
const struct test_group *protocol_group(const struct testcase *testcase);

/* For an input that has no checker: its group's comparison, or else the problem's. */
const struct comparison *protocol_comparison(const struct testcase *testcase);

/* A validator may loop, or eat memory, on an input that its author never thought of. */
struct patience {
    double seconds;
    bool has_run_out;
};

/* NO, with the reason in `error`, if any validator rejects the input. One that does not finish is an error;
 * but with a `patience`, it has rejected the input. */
enum check_result protocol_validate(struct testcase *testcase, enum start start, struct patience *patience,
                                    struct error *error);

/* What the checkers made of one output. */
struct judgement {
    enum check_result result;      /* ERROR if a checker itself failed */
    double points;                 /* after YES; INFINITY for a plain "accepted" */
    const struct program *checker; /* the last that was asked, */
    struct outcome said;           /* and how that ran */
};

static inline void judgement_free(struct judgement *judgement)
{
    outcome_free(&judgement->said);
}

/* Asks the problem's checkers in turn, until one does not accept. `error` says why one failed. */
struct judgement protocol_check(struct testcase *testcase, enum start start, const GString *output,
                                const GString *answer, struct error *error);

/* The rest is for how a checker or an interactor ran. ERROR means that it failed, and `said` then says how.
 */
enum check_result protocol_read_exit_code(enum convention convention, struct outcome *said);

/* Whether it gave points, in testlib's way. */
bool protocol_read_points(const struct outcome *said, double *points);

/* Whether it ended with an uncaught exception, whose exit code may look like a verdict. */
bool protocol_has_thrown(const struct outcome *said);

/* Makes the outcome WA, and quotes the last line that it wrote. */
void protocol_reject(struct outcome *outcome, const char *cause, const struct outcome *said);
