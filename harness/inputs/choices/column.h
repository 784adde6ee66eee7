/* The choices of each site that are free to change, in order. */
#pragma once

#include "harness/inputs/choices/choices.h"

struct choice_column {
    struct choice **items;
    size_t length;
};

struct choice_columns {
    struct choice_column *by_site; /* some are empty */
    uint32_t site_count;
    struct choice **items; /* of them all */
};

struct choice_columns choice_columns_of(const struct choices *choices);
void choice_columns_free(struct choice_columns *columns);

/* It is empty if there is no such site. */
static inline struct choice_column choice_columns_at(const struct choice_columns *columns, uint32_t site)
{
    return site < columns->site_count ? columns->by_site[site] : (struct choice_column){0};
}

/* Sets the value, or the nearest that its range allows. */
static inline void choice_set(struct choice *choice, wide_int value)
{
    choice->value = range_clamp(choice->range, value);
}
