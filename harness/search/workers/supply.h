/* Makes the input of each of a worker's turns: by enumerating, by drawing, or by changing a kept one. */
#pragma once

#include "harness/search/plan/schedule.h"

/* How an input came about. Its texts are static, or the problem's, so any of the search's processes can read
 * them. */
struct provenance {
    struct request request; /* that drew it; it has no family otherwise */
    const char *root;       /* a family's name, or "a sample"; NULL if it was enumerated */
    const char *change;     /* NULL if there was none */
    bool is_large;          /* from the tour */
};

struct supply {
    const struct plan *plan;
    struct kept *kept;
    struct enumeration enumeration;
    uint64_t enumerated;
    bool is_exhausted;
    struct testcase step;              /* the last valid one of a walk */
    struct testcase other_side;        /* of a bisection, which is the next change to be given, */
    struct provenance other_side_from; /* if this has a root */
};

void supply_init(struct supply *supply, const struct plan *plan, struct kept *kept);
void supply_free(struct supply *supply);

/* As judge_generate(). */
enum check_result supply_make(struct supply *supply, const struct turn *turn, struct testcase *testcase,
                              struct provenance *provenance, uint64_t *refusals, struct error *error);

/* The family that the oracle's gate and the reports know the input by, or NULL. */
static inline const struct family *provenance_family(const struct provenance *provenance,
                                                     const struct problem *problem)
{
    return provenance->change ? change_family(problem) : provenance->request.family;
}
