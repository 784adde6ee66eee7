/* The edits that need only one input. overlay.c has the others. */
#include "harness/inputs/choices/edits.h"

#include "harness/inputs/choices/column.h"
#include "harness/inputs/choices/span.h"

#include <stdlib.h>

/* It is empty only if all are. */
static struct choice_column pick_column(const struct choice_columns *columns, struct rng *rng)
{
    struct choice_column picked = {0};
    uint64_t seen = 0;
    for (uint32_t site = 0; site < columns->site_count; site++)
        if (columns->by_site[site].length > 0 && rng_one_in(rng, ++seen))
            picked = columns->by_site[site];
    return picked;
}

static struct choice *pick_from(struct choice_column column, struct rng *rng)
{
    return column.length > 0 ? column.items[rng_below(rng, column.length)] : NULL;
}

struct choice *edit_pick(const struct choices *choices, struct rng *rng)
{
    AUTO(choice_columns) columns = choice_columns_of(choices);
    return pick_from(pick_column(&columns, rng), rng);
}

/* Nudging */

static int draw_sign(struct rng *rng)
{
    return rng_one_in(rng, 2) ? 1 : -1;
}

/* `other` is a value from elsewhere in the input. */
static wide_int draw_nudge(const struct choice *choice, wide_int other, struct rng *rng)
{
    enum { BY_ONE, BY_SOME = 3, HALVE, DOUBLE, TO_LOW, TO_HIGH, ANY, SMALL, COPY, NEAR_OTHER, ADD, WAYS };
    const wide_int value = choice->value;
    const int sign = draw_sign(rng);
    switch (choice->kind == CHOICE_LETTER ? ANY : rng_below(rng, WAYS)) {
    case BY_SOME:
        return value + sign * (wide_int)rng_skewed(rng, (struct range){1, llabs(choice->value / 2) + 4});
    case HALVE:
        return value / 2;
    case DOUBLE:
        return value * 2;
    case TO_LOW:
        return choice->range.low;
    case TO_HIGH:
        return choice->range.high;
    case ANY:
        return rng_in(rng, choice->range);
    case SMALL:
        return rng_skewed(rng, (struct range){range_clamp(choice->range, 0), choice->range.high});
    case COPY:
        return other;
    case NEAR_OTHER:
        return other + sign;
    case ADD:
        return value + sign * other;
    default:
        return value + sign;
    }
}

/* An exchange keeps a permutation one, and the number of each letter. */
static void nudge_one(const struct choice_columns *columns, struct rng *rng)
{
    const struct choice_column column = pick_column(columns, rng);
    if (column.length == 0)
        return;
    struct choice *choice = pick_from(column, rng);
    struct choice *neighbour = pick_from(column, rng);
    const int64_t old = choice->value;
    if (neighbour->value != old && rng_one_in(rng, 4)) {
        choice_set(choice, neighbour->value);
        choice_set(neighbour, old);
    } else {
        choice_set(choice, draw_nudge(choice, pick_from(pick_column(columns, rng), rng)->value, rng));
    }
}

void edit_nudge(struct choices *choices, struct rng *rng)
{
    enum { MOST_NUDGES = 8 };
    AUTO(choice_columns) columns = choice_columns_of(choices);
    for (int64_t left = rng_skewed(rng, (struct range){1, MOST_NUDGES}); left > 0; left--)
        nudge_one(&columns, rng);
}

/* Reshaping a run */

static void fill(struct choice_column run, struct rng *rng)
{
    const struct choice *model = pick_from(run, rng);
    const wide_int value = rng_one_in(rng, 2) ? model->value : draw_nudge(model, 0, rng);
    for (size_t i = 0; i < run.length; i++)
        choice_set(run.items[i], value);
}

static void reverse(struct choice_column run, struct rng *rng)
{
    (void)rng;
    for (size_t i = 0; i < run.length / 2; i++) {
        const int64_t first = run.items[i]->value;
        choice_set(run.items[i], run.items[run.length - 1 - i]->value);
        choice_set(run.items[run.length - 1 - i], first);
    }
}

static int compare_values(const void *one, const void *other)
{
    const int64_t *a = one;
    const int64_t *b = other;
    return (*a > *b) - (*a < *b);
}

static void sort(struct choice_column run, struct rng *rng)
{
    g_autofree int64_t *values = g_new(int64_t, run.length);
    for (size_t i = 0; i < run.length; i++)
        values[i] = run.items[i]->value;
    qsort(values, run.length, sizeof *values, compare_values);
    for (size_t i = 0; i < run.length; i++)
        choice_set(run.items[i], values[i]);
    if (rng_one_in(rng, 2))
        reverse(run, rng);
}

static void repeat_start(struct choice_column run, struct rng *rng)
{
    const size_t period = (size_t)rng_skewed(rng, (struct range){1, (int64_t)run.length / 2 + 1});
    for (size_t i = period; i < run.length; i++)
        choice_set(run.items[i], run.items[i - period]->value);
}

/* Even steps, up from the least value or down from the greatest. */
static void ramp(struct choice_column run, struct rng *rng)
{
    const struct range range = run.items[0]->range;
    const wide_int room = ((wide_int)range.high - range.low) / (wide_int)run.length;
    const wide_int step = rng_skewed(rng, (struct range){1, range_clamp((struct range){1, INT64_MAX}, room)});
    const bool rises = rng_one_in(rng, 2);
    for (size_t i = 0; i < run.length; i++)
        choice_set(run.items[i], rises ? range.low + step * (wide_int)i : range.high - step * (wide_int)i);
}

/* Between two of its own values, or near one. */
static void redraw(struct choice_column run, struct rng *rng)
{
    const int64_t a = pick_from(run, rng)->value;
    const int64_t b = rng_one_in(rng, 2)
                          ? pick_from(run, rng)->value
                          : range_clamp(run.items[0]->range, (wide_int)a + rng_int(rng, -3, 3));
    for (size_t i = 0; i < run.length; i++)
        choice_set(run.items[i], rng_in(rng, (struct range){MIN(a, b), MAX(a, b)}));
}

/* The same seed gives the same run of columns that are equally long, and the same shape. */
static void reshape_column(struct choice_column column, struct rng rng)
{
    static void (*const shapes[])(struct choice_column, struct rng *) = {fill,         reverse, sort,
                                                                         repeat_start, ramp,    redraw};
    if (column.length == 0)
        return;
    const size_t shape = rng_below(&rng, COUNT(shapes));
    const int64_t halvings = rng_skewed(&rng, (struct range){0, 6});
    const size_t length = MAX(column.length >> halvings, MIN(column.length, 2));
    const size_t from = rng_below(&rng, column.length - length + 1);
    shapes[shape]((struct choice_column){column.items + from, length}, &rng);
}

void edit_reshape(struct choices *choices, struct rng *rng)
{
    AUTO(choice_columns) columns = choice_columns_of(choices);
    const struct choice_column picked = pick_column(&columns, rng);
    const bool takes_rows = picked.length > 1 && rng_one_in(rng, 2);
    const struct rng shared = {rng_next(rng)};
    for (uint32_t site = 0; site < columns.site_count && takes_rows; site++)
        if (columns.by_site[site].length == picked.length)
            reshape_column(columns.by_site[site], shared);
    if (!takes_rows)
        reshape_column(picked, shared);
}

/* Scaling */

/* The most by which a number can be multiplied, or raised. */
static wide_int room_of(const struct choice *number, bool multiplies)
{
    if (!multiplies)
        return (wide_int)number->range.high - number->value;
    if (number->value == 0)
        return INT64_MAX;
    return (wide_int)(number->value > 0 ? number->range.high : number->range.low) / number->value;
}

/* Numbers with one bound are likely to be of one kind, as x and y are. */
static bool is_scaled(const struct choice *choice, const struct choice *model, bool takes_all)
{
    return choice->kind == CHOICE_NUMBER && (takes_all || choice->range.high == model->range.high);
}

void edit_scale(struct choices *choices, struct rng *rng)
{
    const struct choice *model = edit_pick(choices, rng);
    const bool multiplies = rng_one_in(rng, 2);
    const bool takes_all = rng_one_in(rng, 3);
    wide_int room = INT64_MAX;
    for (size_t i = 0; i < choices_length(choices) && model; i++)
        if (is_scaled(choice_at(choices, i), model, takes_all))
            room = MIN(room, room_of(choice_at(choices, i), multiplies));
    if (!model || room < 1)
        return;
    const wide_int by = rng_one_in(rng, 2) ? room : rng_skewed(rng, (struct range){1, (int64_t)room});
    for (size_t i = 0; i < choices_length(choices); i++) {
        struct choice *choice = choice_at(choices, i);
        if (is_scaled(choice, model, takes_all))
            choice_set(choice, multiplies ? choice->value * by : choice->value + by);
    }
}

/* Cutting */

void edit_cut(struct choices *choices, struct rng *rng)
{
    size_t position = NO_POSITION;
    uint64_t seen = 0;
    for (size_t i = 0; i < choices_length(choices); i++) {
        const struct choice *count = choice_at(choices, i);
        if (count->guesses > 0 && count->value > count->range.low && rng_one_in(rng, ++seen))
            position = i;
    }
    AUTO(span) span = span_new();
    if (!span_find(&span, choices, position, 0) || span.length <= span.least)
        return;
    struct cut cut = {.length = rng_skewed(rng, (struct range){1, span.length - span.least}),
                      .follows = true};
    cut.from = rng_in(rng, (struct range){0, span.length - cut.length});
    cut.from_column = rng_in(rng, (struct range){0, span.length - cut.length});
    span_cut(&span, cut, choices);
}
