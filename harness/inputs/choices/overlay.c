/* The edits that lay the values of one input over another, column by column. */
#include "harness/inputs/choices/edits.h"

#include "harness/inputs/choices/column.h"
#include "harness/inputs/choices/span.h"

#include <stdlib.h>

/* A row is choices that lie side by side, as the letters of a word do. If none do, the column is one row. */
static GArray *rows_of(struct choice_column column, bool is_one_row)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(struct choice_column));
    for (size_t from = 0, to = 1; from < column.length; to++) {
        if (to < column.length && (is_one_row || column.items[to] == column.items[to - 1] + 1))
            continue;
        const struct choice_column row = {column.items + from, to - from};
        g_array_append_val(rows, row);
        from = to;
    }
    return rows;
}

static bool has_neighbours(struct choice_column column)
{
    for (size_t i = 1; i < column.length; i++)
        if (column.items[i] == column.items[i - 1] + 1)
            return true;
    return false;
}

static struct choice_column pick_row(struct choice_column column, struct rng *rng)
{
    g_autoptr(GArray) rows = rows_of(column, false);
    return g_array_index(rows, struct choice_column, rng_below(rng, rows->len));
}

/* A whole row, such as a word, or else any run. The same seed takes the same from columns that are alike. */
static void splice_column(struct choice_column to, struct choice_column from, struct rng rng)
{
    size_t length = (size_t)rng_skewed(&rng, (struct range){1, (int64_t)MIN(to.length, from.length)});
    if (rng_one_in(&rng, 2)) {
        to = pick_row(to, &rng);
        from = pick_row(from, &rng);
        length = MIN(to.length, from.length);
    }
    to.items += rng_below(&rng, to.length - length + 1);
    from.items += rng_below(&rng, from.length - length + 1);
    for (size_t i = 0; i < length; i++)
        choice_set(to.items[i], from.items[i]->value);
}

void edit_splice(struct choices *choices, const struct choices *donor, struct rng *rng)
{
    AUTO(choice_columns) ours = choice_columns_of(choices);
    AUTO(choice_columns) theirs = choice_columns_of(donor);
    const struct choice *picked = edit_pick(choices, rng);
    const struct rng shared = {rng_next(rng)};
    for (uint32_t site = 0; site < ours.site_count && picked; site++) {
        const struct choice_column to = ours.by_site[site];
        const bool is_beside = to.length > 1 && to.length == ours.by_site[picked->site].length;
        if ((site == picked->site || is_beside) && choice_columns_at(&theirs, site).length > 0)
            splice_column(to, theirs.by_site[site], shared);
    }
}

/* How three elements fill seven places. */
enum tiling {
    TILING_CYCLE,   /* a b c a b c a */
    TILING_STRETCH, /* a a a b b c c */
    TILING_INSERT,  /* a b b b b b c */
    TILINGS,
};

/* What a copy of an element becomes. The input's own elements stay as they are. */
enum copying {
    COPYING_SAME,
    COPYING_RISING,  /* each copy lies above the last, which keeps a list distinct, or sorted */
    COPYING_FRAME,   /* the frame's own value */
    COPYING_BETWEEN, /* about halfway to the next element */
    COPYINGS,
};

struct overlay {
    enum tiling tiling;
    uint32_t where; /* the element that an insertion copies, as a fraction */
    enum copying copying;
    struct rng *rng;
};

struct tile {
    size_t element;
    size_t copy; /* 0 for the element itself */
};

static struct tile tile_at(const struct overlay *overlay, size_t place, size_t places, size_t elements)
{
    if (places <= elements || overlay->tiling == TILING_CYCLE)
        return (struct tile){place % elements, place / elements};
    if (overlay->tiling == TILING_STRETCH) {
        const size_t element = place * elements / places;
        return (struct tile){element, place - (element * places + elements - 1) / elements};
    }
    const size_t copied = (size_t)((uint64_t)overlay->where * elements >> 32);
    if (place > copied + places - elements)
        return (struct tile){place - (places - elements), 0};
    return place <= copied ? (struct tile){place, 0} : (struct tile){copied, place - copied};
}

static wide_int spread_of(struct choice_column column)
{
    struct range values = {INT64_MAX, INT64_MIN};
    for (size_t i = 0; i < column.length; i++)
        values =
            (struct range){MIN(values.low, column.items[i]->value), MAX(values.high, column.items[i]->value)};
    return (wide_int)values.high - values.low + 1;
}

static wide_int draw_between(int64_t a, int64_t b, struct rng *rng)
{
    const int64_t reach = rng_skewed(rng, (struct range){0, llabs(a / 4 - b / 4) + 2});
    return ((wide_int)a + b) / 2 + rng_in(rng, (struct range){-reach, reach});
}

/* `earlier` is how many copies of the whole row there have been. */
static void lay_row(const struct overlay *overlay, struct choice_column to, struct choice_column from,
                    size_t earlier, wide_int rise)
{
    for (size_t i = 0; i < to.length; i++) {
        const struct tile tile = tile_at(overlay, i, to.length, from.length);
        const int64_t value = from.items[tile.element]->value;
        const size_t copy = tile.copy + earlier;
        const bool is_letter = to.items[i]->kind == CHOICE_LETTER;
        if (copy == 0 || overlay->copying == COPYING_SAME || (is_letter && overlay->copying != COPYING_FRAME))
            choice_set(to.items[i], value);
        else if (overlay->copying == COPYING_RISING)
            choice_set(to.items[i], value + rise * (wide_int)copy);
        else if (overlay->copying == COPYING_BETWEEN)
            choice_set(to.items[i], draw_between(value, from.items[(tile.element + 1) % from.length]->value,
                                                 overlay->rng));
    }
}

/* Rows are tiled, and so are the values in each, so a grid repeats in both directions. */
static void lay_column(const struct overlay *overlay, struct choice_column to, struct choice_column from)
{
    const bool is_one_row = !has_neighbours(to);
    g_autoptr(GArray) places = rows_of(to, is_one_row);
    g_autoptr(GArray) rows = rows_of(from, is_one_row);
    const wide_int rise = overlay->tiling == TILING_CYCLE ? spread_of(from) : 1;
    for (size_t i = 0; i < places->len; i++) {
        const struct tile tile = tile_at(overlay, i, places->len, rows->len);
        lay_row(overlay, g_array_index(places, struct choice_column, i),
                g_array_index(rows, struct choice_column, tile.element), tile.copy, rise);
    }
}

static struct overlay draw_overlay(enum tiling tiling, struct rng *rng)
{
    struct overlay overlay = {.tiling = tiling, .where = UINT32_MAX, .rng = rng};
    if (!rng_one_in(rng, 4))
        overlay.where = (uint32_t)rng_next(rng);
    overlay.copying = (enum copying)rng_below(rng, COPYINGS);
    return overlay;
}

void edit_repeat(struct choices *frame, const struct choices *input, struct rng *rng)
{
    AUTO(choice_columns) places = choice_columns_of(frame);
    AUTO(choice_columns) values = choice_columns_of(input);
    struct overlay overlay = draw_overlay((enum tiling)rng_below(rng, TILINGS), rng);
    const enum copying copying = overlay.copying == COPYING_RISING ? COPYING_RISING : COPYING_SAME;
    const bool keeps_graph = rng_one_in(rng, 2); /* a copy of an edge is seldom allowed */
    for (uint32_t site = 0; site < places.site_count; site++) {
        const struct choice_column to = places.by_site[site];
        const struct choice_column from = choice_columns_at(&values, site);
        if (to.length == 0 || from.length == 0 || (keeps_graph && to.items[0]->kind == CHOICE_INDEX))
            continue;
        overlay.copying = rng_one_in(rng, 4) ? (enum copying)rng_below(rng, COPYING_BETWEEN) : copying;
        if (to.length > 1 || rng_one_in(rng, 2)) /* a lone number may have to suit the new size */
            lay_column(&overlay, to, from);
    }
}

/* The position of the first count that each site has, or NO_POSITION. The caller frees them. */
static size_t *find_counts(const struct choices *choices, uint32_t site_count)
{
    size_t *positions = g_new(size_t, site_count);
    for (uint32_t site = 0; site < site_count; site++)
        positions[site] = NO_POSITION;
    for (size_t i = choices_length(choices); i-- > 0;)
        if (choice_at(choices, i)->guesses > 0 && choice_at(choices, i)->site < site_count)
            positions[choice_at(choices, i)->site] = i;
    return positions;
}

static void cut_down_to(struct choices *frame, size_t position, int64_t length)
{
    AUTO(span) span = span_new();
    if (span_find(&span, frame, position, 0) && span.least <= length && length < span.length &&
        !span_has_list(&span, LIST_EDGES))
        span_cut(&span, (struct cut){.length = span.length - length, .from = length, .from_column = length},
                 frame);
}

/* Cuts the frame's counts down to the input's, but for one, which stays a little higher. */
static void match_counts(struct choices *frame, const struct choices *input, struct rng *rng)
{
    g_autofree size_t *ours = find_counts(frame, frame->site_count);
    g_autofree size_t *theirs = find_counts(input, frame->site_count);
    uint32_t growing = 0;
    uint64_t seen = 0;
    for (uint32_t site = 0; site < frame->site_count; site++)
        if (ours[site] != NO_POSITION && theirs[site] != NO_POSITION && rng_one_in(rng, ++seen))
            growing = site;
    for (uint32_t site = 0; site < frame->site_count; site++) {
        if (ours[site] == NO_POSITION || theirs[site] == NO_POSITION)
            continue;
        const int64_t length = choice_at(input, theirs[site])->value;
        const int64_t more = site == growing ? rng_skewed(rng, (struct range){1, 1 + length / 4}) : 0;
        cut_down_to(frame, ours[site], length + more);
    }
}

void edit_extend(struct choices *frame, const struct choices *input, struct rng *rng)
{
    match_counts(frame, input, rng);
    AUTO(choice_columns) places = choice_columns_of(frame);
    AUTO(choice_columns) values = choice_columns_of(input);
    const struct overlay overlay = draw_overlay(TILING_INSERT, rng);
    for (uint32_t site = 0; site < places.site_count; site++)
        if (places.by_site[site].length > 0 && choice_columns_at(&values, site).length > 0)
            lay_column(&overlay, places.by_site[site], values.by_site[site]);
}
