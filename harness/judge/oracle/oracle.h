/* The one gate to the oracle: it decides what is asked. vouch.h decides when an answer is believed.
 *
 * An oracle is a brute force, and has a range. Past that it runs out of time, stack, memory or array. That is
 * no error: the input is left with no answer, and inputs like it are not asked about again. */
#pragma once

#include "harness/judge/problem/problem.h"
#include "harness/judge/problem/testcase.h"

/* `error` says why, for all but the first. */
enum reply {
    REPLY_ANSWER,
    REPLY_NONE,    /* there is no oracle, or the input is past its range */
    REPLY_REFUSAL, /* the oracle says that the input breaks a promise of the statement */
    REPLY_ERROR,
};

/* The oracle is stopped when it has taken this many times as long as was allowed for. */
static const double oracle_patience = 2;

/* Whether an answer can be expected within `seconds`, which may be INFINITY. `family` may be NULL. */
bool oracle_can_answer(struct testcase *testcase, const struct family *family, double seconds);

/* Those on which it gave up even at the least size. */
family_set oracle_families_given_up(const struct problem *problem);

/* Gives the testcase its answer, if oracle_can_answer(). */
enum reply oracle_ask(struct testcase *testcase, const struct family *family, double seconds,
                      struct error *error);

/* The same for an input that the user chose. It is asked however that went for others. */
enum reply oracle_insist(struct testcase *testcase, struct error *error);

/* Replaces an answer that came from a warm start with that of a plain one, or with none. */
bool oracle_confirm(struct testcase *testcase, bool *has_changed, struct error *error);

/* For an input with no answer: an oracle that could not finish may still have time to refuse it. */
bool oracle_refuses(struct testcase *testcase);

/* Whether the input is so small, in size and in its numbers, that no brute force's range ends before it. */
bool oracle_input_is_tiny(struct testcase *testcase);

/* Records that the input is past the oracle's range, and takes its answer away. `cause` follows "it". */
void oracle_note_end(struct testcase *testcase, const char *cause);

/* From now on, only inputs that are smaller than this one are asked about. */
void oracle_stop_below(struct testcase *testcase);

/* The largest size that may be asked about, by the user's word or by what was learnt. */
int64_t oracle_max_size(const struct problem *problem);

/* Makes a solution stand in for the oracle that the problem lacks. `options` are those that it was built
 * with. */
bool oracle_use_rival(struct problem *problem, const struct program *solution,
                      const struct build_options *options, struct error *error);
