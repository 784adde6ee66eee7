/* The generator is a source for the walk. draw.c supplies values; dimension.c decides sizes. */
#pragma once

#include "generators/shapes/edges.h"
#include "generators/shapes/patterns.h"
#include "harness/format/walk.h"
#include "harness/problem/family.h"

struct drawer {
    struct walk walk;
    const struct request *request;
    struct rng rng;
    enum layout layout;
    int attempt;   /* at the whole input. Later ones keep less closely to the request */
    bool is_retry; /* of an element that broke a rule */
    int64_t failures;
    const int64_t *planned; /* values that were drawn ahead, for the next items */
    size_t planned_count;
};

bool format_draw(const struct format *format, const struct request *request, struct values *values,
                 struct error *error);

/* Narrows a range so that the item's total, if it has one, can still be kept. */
struct range dimension_within_total(struct drawer *drawer, const struct item *item, struct range range);

int64_t dimension_draw(struct drawer *drawer, const struct item *item, struct range range);

/* The value that --size gave to the item's name, if it did. */
bool dimension_is_named(const struct drawer *drawer, const struct item *item, int64_t *value);
