/* Questions to a problem's validators, which may be in any language. All that is learnt is yes or no. */
#pragma once

#include "harness/base/hash.h"
#include "harness/inputs/draft/match.h"
#include "harness/judge/problem/testcase.h"

struct prober {
    struct testcase testcase;
    struct set accepted, refused; /* fingerprints of what has been asked */
    int64_t work_left;            /* counted, not timed, so that a draft is the same on every machine */
    int hangs;
    bool was_slow; /* the last yes only means that a long input was not refused in time */
};

void prober_init(struct prober *prober, const struct problem *problem);
void prober_free(struct prober *prober);

/* Allows a few thousand more questions, unless the validator has hung too often. */
void prober_give_work(struct prober *prober);

/* Once the work is used up, the answer is no. */
bool prober_accepts(struct prober *prober, const GString *text);

/* Whether the sample is still valid with `replacement` in the place of this field. */
bool prober_accepts_edit(struct prober *prober, const struct sighting *field, const char *replacement);

/* Draws from the format, with the family of that name or else with `mixed`. Leaves the input in `text`. */
bool prober_accepts_draw(struct prober *prober, const struct format *format, const char *family,
                         struct request request, GString *text);

enum { SMALL_DRAWS = 24 };

/* How many of so many small draws are valid. It gives up, with 0, once they cannot come to `least`. The valid
 * ones are added to `kept`, unless that is NULL. */
int prober_count_valid(struct prober *prober, const struct part *draft, int least, GPtrArray *kept);
