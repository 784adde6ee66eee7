/* Walks over values that exist already. They must be valid: the product of an earlier walk. */
#pragma once

#include "harness/format/values.h"

/* Replaces `text` with the canonical form: single spaces, and a newline after every line. */
void format_print(const struct format *format, const struct values *values, GString *text);

/* The largest dimension; in a format that has none, the largest magnitude. */
int64_t format_size_of(const struct format *format, const struct values *values);

/* A place in an input where there was a choice. */
struct site {
    const struct item *item;
    size_t at;
    struct range range;
};

static inline GArray *sites_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(struct site));
}

static inline struct site *sites_at(const GArray *sites, size_t index)
{
    return &g_array_index(sites, struct site, index);
}

/* Replace `sites` with the dimensions of an input, or with all its other numbers and its letters. The marks
 * of once() are not among those. */
void format_find_dimensions(const struct format *format, const struct values *values, GArray *sites);
void format_find_contents(const struct format *format, const struct values *values, GArray *sites);
