/* The headline of a benchmark: for each problem, each solution's worst family and its growth there. */
#pragma once

#include "bench/timing.h"
#include "harness/base/power_law.h"

enum { LEAST_GROWTH_POINTS = 3 };

/* One solution. */
struct ranking_entry {
    const struct timing
        *slowest;               /* of its rows at the largest size that it managed; NULL if it managed none */
    const struct timing *drawn; /* the same, climbs aside */
    const struct timing *climbed; /* the row of its own climb, or NULL */
    const struct timing *worst;   /* its smallest time-out, or else `slowest` */
    /* Its rows on one family, smallest first: on the worst family, if that was timed at enough sizes. */
    GPtrArray *curve;
    bool has_growth;
    struct fit growth; /* over the upper half of the curve, where fixed costs matter least */
    int64_t growth_from;
};

/* One problem. It points into the list of timings. */
struct ranking {
    const char *problem;
    int64_t size;         /* the largest at which a family was timed; -1 if only given inputs were */
    GPtrArray *rows;      /* all of the problem's */
    GPtrArray *entries;   /* in the order in which the solutions were named */
    GPtrArray *families;  /* the names of those that have a headline row, the first family first */
    unsigned probed_only; /* how many other families were timed, at smaller sizes */
};

/* A ranking for each problem on which anything was measured. The list owns them. */
GPtrArray *rankings_of(const GPtrArray *timings);

/* Whether the row counts towards a worst case: it has the largest size, a given input, or a time-out. */
bool ranking_is_headline(const struct ranking *ranking, const struct timing *row);

/* That solution's headline row on that family, or NULL. */
const struct timing *ranking_find(const struct ranking *ranking, const char *label, const char *family);

/* The row of the problem that says whether it was timed as processes, and by which clock. */
static inline const struct timing *ranking_first_row(const struct ranking *ranking)
{
    return ranking->rows->pdata[0];
}
