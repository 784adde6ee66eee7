/* Whether the oracle's answer is believed. This is slow, so it is asked only where someone would be blamed
 * or excused by the answer, or a test would be made of it.
 *
 * Past its range, a brute force may print nonsense and end normally. That shows in two ways: its own
 * sanitized build objects, or it is far faster than on a smaller input, as `1 << n` is from n = 31. */
#pragma once

#include "harness/judge/oracle/oracle.h"

enum trust {
    TRUST_BELIEVED,
    TRUST_PAST_RANGE, /* the testcase is left with no answer */
    TRUST_DISPUTED,   /* it cannot be told who is right */
};

/* `accused` is the program whose `output` the answer rejects; both may be NULL. A stored answer is always
 * believed. Otherwise, `why` says why not. */
enum trust vouch_for_answer(struct testcase *testcase, const struct program *accused, const GString *output,
                            struct error *why);

/* The quick part of that: do the accepted programs disagree, or may the answer's rounding be all that is
 * wrong? */
bool vouch_is_disputed(struct testcase *testcase, const struct program *accused, const GString *output,
                       struct error *why);

/* Whether a crash or a time-out counts. A package's validator may allow more than its statement does, so some
 * accepted submission must get through the input, and none may crash on it.
 *
 * `time_limit` is the accused's after a time-out, and otherwise NULL. One that was derived from the stored
 * tests is raised to what it would be if this input were among them. */
enum trust vouch_for_input(struct testcase *testcase, const struct program *accused, double *time_limit,
                           struct error *why);

/* Whether the oracle has answered many inputs, and has printed something for each. */
bool vouch_expects_output(const struct problem *problem);

/* Fails if the oracle never prints, or prints too few digits for the tolerance. */
bool vouch_check_record(const struct problem *problem, struct error *error);
