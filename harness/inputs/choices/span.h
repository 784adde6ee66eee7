/* All that depends on one count: the lists whose lengths it sets, and the labels that point at its elements.
 */
#pragma once

#include "harness/inputs/choices/choices.h"

#define NO_POSITION SIZE_MAX

/* The choices from `from` up to `to`. */
struct stretch {
    size_t from, to;
};

enum list_kind {
    LIST_ROWS,    /* a stretch for each element; or as many for each; or one for each but the first */
    LIST_COLUMNS, /* the same, but inside one of the rows, as in a square grid */
    LIST_EDGES,   /* of a graph whose vertices are the elements */
};

struct span_list {
    enum list_kind kind;
    size_t first, length; /* in the span's stretches */
    /* For edges: */
    size_t ends_at;      /* where in an edge its two ends are */
    struct range labels; /* of the vertices */
    unsigned graph_flags;
    size_t edge_count; /* the position of the choice that counts them, or NO_POSITION */
};

struct label {
    size_t position;
    int64_t first; /* the value that points at the first element */
};

struct span {
    size_t count; /* its position */
    int64_t length, least;
    GArray *lists, *stretches, *labels;
};

struct span span_new(void);
void span_free(struct span *span);

/* Makes `span` that of the count at `position`, by one of its guesses. If there is no such span, it returns
 * false, and the length is 0. */
bool span_find(struct span *span, const struct choices *choices, size_t position, int guess);

/* For a reader. A stretch joins the list that was added last. The ends of edges need no labels. */
void span_add_list(struct span *span, struct span_list list);
void span_add_stretch(struct span *span, size_t from, size_t to);
void span_add_label(struct span *span, size_t position, int64_t first);

/* Whether a label with this range counts the span's elements from 0 or from 1. */
int64_t span_first_label(const struct span *span, struct range range);

bool span_has_list(const struct span *span, enum list_kind kind);

static inline const struct span_list *span_list_at(const struct span *span, size_t index)
{
    return &g_array_index(span->lists, struct span_list, index);
}

static inline struct stretch span_stretch_at(const struct span *span, const struct span_list *list,
                                             size_t index)
{
    return g_array_index(span->stretches, struct stretch, list->first + index);
}

/* Takes `length` elements in a row out of a span. */
struct cut {
    int64_t length;
    int64_t from;        /* the first to go, from 0 */
    int64_t from_column; /* the same for columns: a square may lose any row with any column */
    /* Labels follow their elements, a permutation closes its gaps, and a lost vertex merges into a neighbour,
     * which keeps a tree a tree. Otherwise labels stay as they are, and a vertex takes its edges with it. */
    bool follows;
};

/* Edits choices that have no edit yet. */
void span_cut(const struct span *span, struct cut cut, struct choices *choices);
