/* How the values of a sequence are spread over their range. */
#pragma once

#include "harness/support/rng.h"

/* The order is fixed: a seed's pattern is drawn by its number. */
enum pattern {
    PATTERN_UNIFORM,
    PATTERN_TINY,
    PATTERN_EQUAL,
    PATTERN_MINIMUM,
    PATTERN_MAXIMUM,
    PATTERN_EXTREMES,
    PATTERN_NEGATIVE,
    PATTERN_MAGNITUDES,
    PATTERN_SORTED,
    PATTERN_REVERSED,
    PATTERN_PERIODIC,
    PATTERN_OUTLIER,
    PATTERN_MIXED, /* each item draws one of the others */
};

struct style {
    enum pattern pattern;
    uint64_t seed; /* for what the values have in common */
};

/* Value `index` of `count`. */
struct place {
    int64_t index, count;
};

int64_t pattern_draw(struct style style, struct range range, struct place place, struct rng *rng);

enum array_rule { ARRAY_SORTED = 1 << 0, ARRAY_DISTINCT = 1 << 1 };

/* Fills `values` by the pattern, and keeps them in order or apart as `rules` ask. The range must have
 * room for distinct values. Linear in `count`. */
void pattern_draw_array(struct style style, struct range range, unsigned rules, int64_t *values, size_t count,
                        struct rng *rng);

void pattern_sort(int64_t *values, size_t count, struct range range);
void pattern_reverse(int64_t *values, size_t count);
