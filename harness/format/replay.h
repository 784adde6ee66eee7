/* Walks over values that exist already. They must be valid: the product of an earlier walk. */
#pragma once

#include "harness/format/values.h"

/* Replaces `text` with the canonical form: single spaces, and a newline after every line. */
void format_print(const struct format *format, const struct values *values, GString *text);

/* The largest dimension; in a format that has none, the largest magnitude. */
int64_t format_size_of(const struct format *format, const struct values *values);

/* A place in an input where the shrinker has a choice. */
struct site {
    const struct item *item;
    size_t at;
    struct range range;
};

struct sites {
    struct site *items;
    size_t count, capacity;
};

/* Replace `sites` with the dimensions of an input, or with all its other numbers and its letters. */
void format_find_dimensions(const struct format *format, const struct values *values, struct sites *sites);
void format_find_contents(const struct format *format, const struct values *values, struct sites *sites);
