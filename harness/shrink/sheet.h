/* Text of unknown format, as lines of tokens, and a way to rewrite it. */
#pragma once

#include "harness/support/text.h"

struct cell {
    const char *start;
    size_t length;
    size_t line;
    bool is_integer;
    int64_t value;
    /* Marks for sheet_write(), which clears them: */
    bool is_dropped, is_changed;
    int64_t new_value;
    size_t cut_from, cut_length; /* characters to leave out */
};

struct line {
    size_t first, count; /* its cells */
    bool is_dropped;
};

/* Zero-initialise it. */
struct sheet {
    GString *text;
    struct {
        struct cell *items;
        size_t count, capacity;
    } cells;
    struct {
        struct line *items;
        size_t count, capacity;
    } lines;
};

void sheet_read(struct sheet *sheet, const GString *text);

/* Replaces `text` with the sheet as its marks would have it. */
void sheet_write(struct sheet *sheet, GString *text);

void sheet_free(struct sheet *sheet);

static inline void cell_set(struct cell *cell, int64_t value)
{
    cell->is_changed = true;
    cell->new_value = value;
}
