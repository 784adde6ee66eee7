/* The generator is a source for the walk. draw.c supplies its values, with the help of the files below. Each
 * of those uses only the ones before it. */
#pragma once

#include "generators/from_format/targets.h"
#include "generators/shapes/constants.h"
#include "harness/inputs/format/walk.h"
#include "harness/judge/problem/family.h"

enum {
    MOST_ATTEMPTS = 200,
    SPARE_FAILURES = 2000,
    ENOUGH_VALUES = 2 * 1000 * 1000, /* once an input has this many, nested dimensions take their least */
};

/* The values of one item in every element of a sequence, where they have to be drawn together. */
struct planned_column {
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
    struct recipe recipe;
    struct targets targets;
    /* The recipe is aimed at the targets, and has wishes for the numbers around them. */
    bool is_aimed;
    bool shares_evenly;          /* a total; otherwise the first test cases take what they can */
    bool has_small_lone_numbers; /* so that a brute force which counts up to one can answer */
    struct rng rng;
    int attempt;   /* at the whole input. Later ones keep less closely to the request */
    bool is_retry; /* of an element that broke a rule */
    int64_t failures;
    struct planned_column *columns; /* by item id */
    uint64_t words_shaped;
    struct collision *collision; /* NULL until a word needs one */
    const char *colliding_alphabet;
    struct values maze; /* its cells, row by row */
};

/* generator.c */

/* The recipe, while it is aimed. An aim that breaks a rule is dropped when the element, or the input, is
 * drawn again, and this is then the random one. */
const struct recipe *generator_aim(const struct generator *generator);
struct spread generator_spread(const struct generator *generator, const struct item *item);
struct slot generator_slot(const struct generator *generator);

/* The size bounds how far numbers stray from 0, if the recipe asks for that or the format has no dimensions.
 */
struct range generator_within_size(const struct generator *generator, const struct item *item,
                                   struct range range);

/* Whether the input is so long that what is left of it should be as small as it can. */
bool generator_has_enough(const struct generator *generator);

/* Returns room for the item's `count` values in the sequence that is beginning. */
int64_t *generator_plan(struct generator *generator, const struct item *item, size_t count, bool is_binding);

/* graphs.c: plans the edges or the parents, if the sequence has any. */
void graphs_plan(struct generator *generator, const struct sequence *sequence);

/* The aim's wish for the number of vertices or of edges. False if it has none. */
bool graphs_wish_for_count(struct generator *generator, const struct item *item, int64_t *value);

/* wishes.c: the aim's wish for an item's own number, which is then within the range. False if it has none. */
bool wish_for_number(struct generator *generator, const struct item *item, struct range range,
                     int64_t *value);

/* dimension.c */
int64_t dimension_draw(struct generator *generator, const struct item *item, struct range range);

/* Narrows a range so that the item's totals can still be kept. */
struct range dimension_within_totals(struct generator *generator, const struct item *item,
                                     struct range range);

/* The value that --size gave to the item's name, if it did. */
bool dimension_is_named(const struct generator *generator, const struct item *item, int64_t *value);

/* word.c: pushes the letters of one word. */
bool word_draw(struct generator *generator, const struct item *item, struct range allowed,
               struct values *values);

/* points.c: plans distinct elements of several numbers. */
bool points_plan(struct generator *generator, const struct item *sequence, size_t count);

/* Plans the points that the aim, or a flag such as convex, asks for. False if there are none. */
bool points_plan_shape(struct generator *generator, const struct item *sequence, size_t count);

/* summaries.c: whether a series must be planned for the sake of its sum, its least or its greatest value. */
bool summaries_are_bound(const struct generator *generator, const struct value_series *series,
                         struct array_bounds bounds);

/* Moves planned values so that those meet their conditions. It keeps their order, and what `bounds` asks. */
void summaries_fit(struct generator *generator, const struct value_series *series, struct array_bounds bounds,
                   int64_t *values);

/* columns.c: plans what the recipe shapes and what the rules tie together, as a sequence begins. */
bool columns_plan(struct generator *generator, const struct sequence *sequence);
void columns_drop(struct generator *generator, const struct sequence *sequence);

/* False if nothing is planned for the item in this element. */
bool column_take(struct generator *generator, const struct item *item, int64_t *value);
