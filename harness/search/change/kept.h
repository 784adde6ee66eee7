/* The inputs that a worker keeps, to change them: the samples, short inputs that showed something new, and
 * the one that holds the record for each goal. To change the holder and keep what beats it is to climb. */
#pragma once

#include "harness/base/hash.h"
#include "harness/judge/problem/testcase.h"

enum goal {
    GOAL_TIME,
    GOAL_MEMORY,
    GOAL_ANSWER, /* its length, and then its first number */
    GOAL_SIZE,   /* of a valid input, where large draws are refused */
    GOALS,
};

/* Its share of the climbing. */
double goal_weight(enum goal goal);

/* Words that follow the name of the input that the climb began with. */
const char *goal_describe(enum goal goal);

struct kept_input {
    struct testcase testcase;
    const char *root; /* what it stems from: a family's name, or "a sample" */
    double score;     /* of a record */
};

struct kept {
    GPtrArray *samples, *novel; /* of struct kept_input */
    struct kept_input *records[GOALS];
    struct set behaviours, inputs; /* fingerprints of those that have been seen */
};

/* It begins with the problem's short stored tests, if `wants_samples`. */
void kept_init(struct kept *kept, const struct problem *problem, bool wants_samples);
void kept_free(struct kept *kept);

/* NULL if the list is empty. */
struct kept_input *kept_pick(const GPtrArray *inputs, struct rng *rng);

/* Whether this input has been run before. From now on it has. */
bool kept_has_seen(struct kept *kept, struct testcase *testcase);

/* What was seen from outside, of the solutions that passed an input. */
struct observation {
    double time_share; /* of the limit */
    uint64_t peak_bytes;
    const GString *answer; /* or an output, if there is none */
};

/* Keeps a copy, and returns true, if the input shows a new kind of behaviour or sets a record. */
bool kept_offer(struct kept *kept, struct testcase *testcase, const char *root,
                const struct observation *observation, struct rng *rng);

/* The holder of a record, to climb from; or NULL. A time may have been luck, so it counts for a little less
 * each time that it is taken. */
struct kept_input *kept_take_record(struct kept *kept, enum goal goal);
