/* What a format holds that a recipe can be aimed at.
 *
 * People often write a graph as `repeat m { int(1, n) int(1, n) }`, or a grid as `repeat n { string(m, ".#")
 * }`, so those count too. A wrong guess does no harm, as the walk still keeps every input valid. */
#pragma once

#include "generators/shapes/fill.h"
#include "harness/inputs/format/format.h"

/* From the least sure to the surest. */
enum edge_form {
    EDGES_NONE,
    EDGES_PAIRS,    /* elements that start with two numbers up to n */
    EDGES_PARENTS,  /* elements that start with a number up to their position */
    EDGES_DECLARED, /* tree(...) or graph(...) */
};

/* Numbers beside a graph or a maze that name a place in it: the start, and then the goal. */
struct endpoints {
    const struct item *items[4];
    size_t count;
};

/* An item is NULL where the format has no such thing. */
struct targets {
    /* The first sequence of the surest form. Any later pairs are probably queries about it. */
    enum edge_form edge_form;
    const struct item *edges;
    const struct item *vertex_count, *edge_count;
    struct endpoints graph_ends;

    const struct item *maze; /* the first sequence of rows */
    const struct item *cell; /* its row if that is a word, or else the row's number */
    struct endpoints maze_ends;

    const struct item *text_length, *pattern_length; /* of the first two long words */
    unsigned traits;
};

struct targets targets_of(const struct format *format);

/* `sequence` is the one that the item stands directly in, or NULL. `trait` is one that a sequence's shape
 * needs. */
bool number_suits(const struct format *format, const struct item *item, const struct item *sequence,
                  enum trait trait);
bool number_ends_range(const struct format *format, const struct item *item, const struct item *sequence);

bool word_is_long(const struct item *item);
bool word_may_collide(const struct item *item);

/* The first number beside the two ends of each edge, or NULL. */
const struct item *weight_of_edges(const struct item *sequence);

/* How many pairs of numbers with the same bounds its elements begin with, as in x1 y1 x2 y2. */
size_t count_points(const struct item *sequence);

/* Of a word, or of the number that is a maze's cell. */
struct alphabet alphabet_of_item(const struct item *item);
