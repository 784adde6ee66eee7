/* Reads a text as tokens, each with the gap of white space that comes before it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

struct slice {
    const char *start;
    size_t length;
};

struct scanner {
    const GString *text;
    struct slice gap, token; /* past the last token, the token is empty */
    size_t number;           /* of the token, from 1 */
};

const char *slice_end(struct slice slice);
struct slice slice_between(const char *start, const char *end);
bool slices_equal(struct slice a, struct slice b);
size_t slice_count_newlines(struct slice slice);

struct scanner scanner_of(const GString *text);

/* Moves to the next token. Returns false if there is none. */
bool scanner_advance(struct scanner *scanner);

size_t count_tokens(const GString *text);
