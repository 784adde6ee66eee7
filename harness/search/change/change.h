/* Makes a new input by changing a valid one. It works on the input's choices, so it is the same for every
 * kind of input, and whatever it gives has passed the validators. */
#pragma once

#include "harness/judge/problem/testcase.h"
#include "harness/search/plan/plan.h"

enum change_way {
    CHANGE_NUDGE,
    CHANGE_RESHAPE,
    CHANGE_SCALE,
    CHANGE_CUT,
    CHANGE_SPLICE,
    CHANGE_WORDS,
    CHANGE_EXTEND,
    CHANGE_REPEAT,
    CHANGE_BISECT, /* moves one number to where the oracle's answer steps */
    CHANGE_WAYS,
};

/* Its share among the ways: of the time, or of the cases. */
double change_weight(enum change_way way, bool is_of_cases);

/* Words that follow the name of the input, as in "a sample, with values nudged". */
const char *change_describe(enum change_way way);

struct changer {
    const struct plan *plan; /* for the families and the sizes */
    struct testcase *from;
    struct testcase *donor; /* for a splice; NULL for a fresh draw */
    struct testcase
        *other; /* a bisection leaves the other side of its step here, if that is valid; or NULL */
    bool has_other;
    double deadline; /* at which a bisection is given up; 0 for none */
    struct rng rng;
};

/* Makes `to` a changed copy of `from`. NO means that nothing valid and different came of it. */
enum check_result change_make(struct changer *changer, enum change_way way, struct testcase *to,
                              struct error *error);

/* One step of a climb: any change that does not make the input smaller on purpose. */
enum check_result change_for_climb(struct changer *changer, struct testcase *to, struct error *error);

/* What stands for the family of a changed input. It is none of the problem's own. */
const struct family *change_family(const struct problem *problem);

/* A fingerprint of what kind of answer it is: its first words, and roughly how large it and its numbers are.
 */
uint64_t change_answer_kind(const GString *answer);
