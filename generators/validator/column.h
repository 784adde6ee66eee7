/* What the parts of fill_trace() share. */
#pragma once

#include "generators/shapes/constants.h"
#include "generators/validator/fill.h"

/* The reads of one site under one count, such as an array, or the first ends of a list of edges. */
struct column {
    const struct model *model;
    struct trace *trace;
    const struct rule *rule;
    struct fill_order order;
    struct spread spread;
    struct rng rng;
    size_t site;
    bool is_first;             /* of its site */
    const uint32_t *positions; /* in the trace */
    size_t length;
    struct read *count;       /* that says how long it is, or NULL */
    const uint32_t *previous; /* the positions of the site's column before, if that is as long; or NULL */
    struct range range;       /* of its first read, within the rule's fixed bounds */
    const GArray *partner;    /* the positions of all the reads of the rule's partner */
};

static inline struct read *column_at(const struct column *column, size_t index)
{
    return read_at(column->trace, column->positions[index]);
}

/* The part of a range that the order's magnitude leaves. */
struct range column_narrow(const struct column *column, struct range range);

/* Asks for the column to have this length from the next replay on, where a count can bring that about. */
void column_resize(const struct column *column, int64_t length);

size_t column_partners_before(const struct column *column, size_t position);

/* A random one of the partner's reads from before `position`. NULL if it has none. */
const struct read *column_draw_partner(struct column *column, size_t position);

void column_fill_numbers(struct column *column);
void column_fill_pairs(struct column *column);
void column_fill_words(struct column *column);
