/* The generator is a source for the walk. draw.c supplies its values, with the help of the files below.
 *
 * The bytes that a family, a size and a seed give must never change. So neither may the order in which
 * random numbers are taken, for any format that an earlier release could read. */
#pragma once

#include "generators/from_format/outline.h"
#include "generators/shapes/edges.h"
#include "generators/shapes/patterns.h"
#include "harness/format/walk.h"
#include "harness/problem/family.h"

enum { MOST_ATTEMPTS = 200, SPARE_FAILURES = 2000 };

/* The values of one item in every element of a sequence, where they have to be drawn together. */
struct column {
    struct values values;  /* for a word: where each starts in `letters` */
    struct values letters; /* each word's length, then its letters */
    bool is_planned;       /* for the sequence that is being walked */
    bool is_binding;       /* it holds even when the element is drawn again */
    bool is_shaped;        /* by a hack, for values in `range` */
    struct range range;
};

struct generator {
    struct walk walk;
    struct request request;
    struct rng rng;
    enum layout layout;
    int attempt;   /* at the whole input. Later ones keep less closely to the request */
    bool is_retry; /* of an element that broke a rule */
    int64_t failures;
    struct column *columns; /* by item id */

    const struct hack *hack; /* NULL in an ordinary family, which uses none of the rest */
    struct outline outline;
    uint64_t words_shaped;
    struct values maze; /* its cells, row by row */
};

/* draw.c */
bool format_draw(const struct format *format, const struct request *request, struct values *values,
                 struct error *error);
struct style generator_style(const struct generator *generator, const struct item *item);
struct place generator_place(const struct generator *generator);

/* In a format with no dimensions, the size bounds how far numbers stray from 0. */
struct range generator_within_size(const struct generator *generator, const struct item *item,
                                   struct range range);

/* dimension.c */
int64_t dimension_draw(struct generator *generator, const struct item *item, struct range range);

/* Narrows a range so that the item's totals can still be kept. */
struct range dimension_within_totals(struct generator *generator, const struct item *item,
                                     struct range range);

/* The value that --size gave to the item's name, if it did. */
bool dimension_is_named(const struct generator *generator, const struct item *item, int64_t *value);

/* Whether the input is so long that what is left of it should be as small as it can. */
bool dimension_has_enough(const struct generator *generator);

/* word.c: pushes the letters of one word. */
bool word_draw(struct generator *generator, const struct item *item, struct range allowed,
               struct values *values);

/* columns.c: plans what the rules of a sequence tie together, unless a hack has. */
bool columns_plan(struct generator *generator, const struct sequence *sequence);
void columns_drop(struct generator *generator, const struct sequence *sequence);

/* points.c: the part of that for distinct elements of several numbers. */
bool points_plan(struct generator *generator, const struct item *sequence, size_t count);

/* Returns room for the item's `count` values. */
int64_t *column_begin(struct generator *generator, const struct item *item, size_t count, bool is_binding);

/* Plans the first two items of the sequence's body. There is an edge for each element. */
void columns_plan_edges(struct generator *generator, const struct sequence *sequence,
                        const struct edge *edges, int64_t first_label);

/* False if nothing is planned for the item in this element. */
bool column_take(struct generator *generator, const struct item *item, int64_t *value);
