#include "generators/validator/column.h"

/* The reads of one site, but for its terminators. */
struct site_reads {
    GArray *positions;
    GArray *columns; /* of struct column_start */
};

struct column_start {
    size_t index; /* in `positions` */
    struct read *count;
};

struct filler {
    const struct model *model;
    struct fill_order order;
    struct trace *trace;
    size_t site_count;
    struct site_reads reads[MAX_SITES];
};

static bool is_count(const struct filler *filler, size_t site)
{
    return outline_has(&filler->model->outline, site, DIMENSION_COUNT);
}

/* Columns */

static bool starts_column(const struct rule *rule, bool has_new_count, bool has_new_line)
{
    if (rule->arrangement == ARRANGE_DISTINCT_IN_INPUT)
        return false;
    return rule->arrangement == ARRANGE_DISTINCT_IN_LINE ? has_new_line : has_new_count;
}

static void find_columns(struct filler *filler)
{
    struct read *counts[MAX_SITES] = {NULL};
    uint64_t have_new_count = 0;
    uint64_t have_new_line = 0;
    for (uint32_t position = 0; position < trace_length(filler->trace); position++) {
        struct read *read = read_at(filler->trace, position);
        const size_t site = read->site;
        if (read->flags & READ_STARTS_LINE)
            have_new_line = UINT64_MAX;
        if (site >= filler->site_count || (read->flags & READ_IS_TERMINATOR))
            continue;
        struct site_reads *reads = &filler->reads[site];
        const uint64_t bit = site_bit(site);
        if (reads->columns->len == 0 ||
            starts_column(&filler->order.rules[site], have_new_count & bit, have_new_line & bit)) {
            const struct column_start start = {reads->positions->len, counts[site]};
            g_array_append_val(reads->columns, start);
        }
        g_array_append_val(reads->positions, position);
        have_new_count &= ~bit;
        have_new_line &= ~bit;

        const uint64_t driven = filler->model->outline.dimensions[site][DIMENSION_COUNT].drives;
        have_new_count |= driven;
        for (uint64_t left = driven; left; left &= left - 1)
            counts[__builtin_ctzll(left)] = read;
    }
}

/* A bound is fixed if it is a constant, or if its site is read only once. */
static bool fixed_bound(const struct filler *filler, struct bound bound, wide_int *value)
{
    *value = bound.offset;
    if (!bound.is_set || !bound.has_site)
        return bound.is_set;
    const GArray *positions = filler->reads[bound.site].positions;
    if (positions->len != 1)
        return false;
    *value += read_at(filler->trace, g_array_index(positions, uint32_t, 0))->value;
    return true;
}

static struct range within_fixed_bounds(const struct filler *filler, const struct rule *rule,
                                        struct range range)
{
    wide_int value;
    if (fixed_bound(filler, rule->least, &value))
        range.low = range_clamp(range, value);
    if (fixed_bound(filler, rule->most, &value))
        range.high = range_clamp(range, value);
    return range;
}

static void fill_site(const struct filler *filler, size_t site, void (*fill_column)(struct column *))
{
    const struct site_reads *reads = &filler->reads[site];
    const struct column_start *starts = (const struct column_start *)(void *)reads->columns->data;
    for (size_t i = 0; i < reads->columns->len; i++) {
        const size_t end = i + 1 < reads->columns->len ? starts[i + 1].index : reads->positions->len;
        struct column column = {
            .model = filler->model,
            .trace = filler->trace,
            .rule = &filler->order.rules[site],
            .order = filler->order,
            .rng = rng_stream(filler->order.seed, i * MAX_SITES + site),
            .site = site,
            .is_first = i == 0,
            .positions = &g_array_index(reads->positions, uint32_t, starts[i].index),
            .length = end - starts[i].index,
            .count = starts[i].count,
            .partner = filler->reads[filler->order.rules[site].partner].positions,
        };
        column.range = within_fixed_bounds(filler, column.rule, column_at(&column, 0)->range);
        column.spread = fill_spread(filler->order.recipe, &column.rng);
        if (i > 0 && starts[i].index - starts[i - 1].index == column.length)
            column.previous = column.positions - column.length;
        fill_column(&column);
    }
}

/* Bounds between reads */

static bool evaluate(struct bound bound, struct read *const *latest, wide_int *value)
{
    if (!bound.is_set || (bound.has_site && !latest[bound.site]))
        return false;
    *value = (wide_int)bound.offset + (bound.has_site ? latest[bound.site]->value : 0);
    return true;
}

/* Exchanges two values of one line that are in the wrong order, which keeps them as they were drawn. */
static void exchange(const struct filler *filler, struct bound bound, struct read *const *latest,
                     struct read *read)
{
    struct read *other = bound.has_site ? latest[bound.site] : NULL;
    if (!other || !read_is_number(filler->trace, other) || !read_is_number(filler->trace, read))
        return;
    const struct rule *rule = &filler->order.rules[other->site];
    const bool is_free = rule->arrangement == ARRANGE_FREELY && !rule->least.is_set && !rule->most.is_set;
    const bool is_paired =
        filler->reads[other->site].positions->len == filler->reads[read->site].positions->len;
    if (!is_free || !is_paired || is_count(filler, other->site) || is_count(filler, read->site))
        return;
    if (range_holds(other->range, read->value) && range_holds(read->range, other->value)) {
        const int64_t held = other->value;
        other->value = read->value;
        read->value = held;
    }
}

/* Moves the other read, if it leaves this one no room: for l < r, l must not be the greatest value. */
static void leave_room(const struct filler *filler, struct bound bound, struct read *const *latest,
                       int64_t edge)
{
    struct read *other = bound.has_site ? latest[bound.site] : NULL;
    if (other && read_is_number(filler->trace, other))
        other->value = range_clamp(other->range, (wide_int)edge - bound.offset);
}

static struct range bounded_range(const struct filler *filler, struct read *const *latest, struct read *read)
{
    const struct rule *rule = &filler->order.rules[read->site];
    struct range range = read->range;
    wide_int value;
    if (evaluate(rule->least, latest, &value) && read->value < value)
        exchange(filler, rule->least, latest, read);
    if (evaluate(rule->most, latest, &value) && read->value > value)
        exchange(filler, rule->most, latest, read);
    if (evaluate(rule->least, latest, &value)) {
        if (value > range.high)
            leave_room(filler, rule->least, latest, range.high);
        range.low = range_clamp(range, value);
    }
    if (evaluate(rule->most, latest, &value)) {
        if (value < read->range.low)
            leave_room(filler, rule->most, latest, read->range.low);
        range.high = range_clamp(range, value);
    }
    return range;
}

static void keep_bounds(const struct filler *filler, struct read *const *latest, struct read *read,
                        struct rng *rng)
{
    const struct rule *rule = &filler->order.rules[read->site];
    const struct range range = bounded_range(filler, latest, read);
    const bool is_dimension = is_count(filler, read->site) || read_kind(filler->trace, read) == SITE_WORD;
    const bool is_extreme =
        filler->order.recipe->pattern == PATTERN_MINIMUM || filler->order.recipe->pattern == PATTERN_MAXIMUM;
    wide_int value = read->value;
    if (!range_holds(range, read->value))
        value = is_dimension || is_extreme ? range_clamp(range, value) : rng_in(rng, range);
    const int64_t step = MAX(rule->step, 1);
    value -= ((value - rule->residue) % step + step) % step;
    if (value < range.low)
        value += step;
    wide_int excepted;
    if (evaluate(rule->except, latest, &excepted) && value == excepted)
        value += value + step <= range.high ? step : -step;
    if (read_kind(filler->trace, read) != SITE_WORD) {
        read->value = range_clamp(read->range, value);
    } else if (value != read->value) { /* its letters are filled in afterwards */
        const size_t length = (size_t)range_clamp((struct range){0, MAX_DRAWN_BYTES}, value);
        g_autofree char *blank = g_strnfill(length, '\n');
        trace_set_word(filler->trace, read, blank, length);
    }
}

static void keep_all_bounds(const struct filler *filler)
{
    struct read *latest[MAX_SITES] = {NULL};
    for (size_t i = 0; i < trace_length(filler->trace) && filler->trace->text->len < 2 * MAX_DRAWN_BYTES;
         i++) {
        struct read *read = read_at(filler->trace, i);
        if (read->site >= filler->site_count || (read->flags & READ_IS_TERMINATOR))
            continue;
        const struct rule *rule = &filler->order.rules[read->site];
        if (rule->least.is_set || rule->most.is_set || rule->except.is_set || rule->step) {
            struct rng rng = rng_stream(~filler->order.seed, i);
            keep_bounds(filler, latest, read, &rng);
        }
        latest[read->site] = read;
    }
}

void fill_trace(const struct model *model, struct fill_order order, struct trace *trace)
{
    struct filler filler = {.model = model, .order = order, .trace = trace};
    filler.site_count = MIN(model->replayer.site_count, trace->site_count);
    for (size_t site = 0; site < MAX_SITES; site++) {
        filler.reads[site].positions = g_array_new(FALSE, FALSE, sizeof(uint32_t));
        filler.reads[site].columns = g_array_new(FALSE, FALSE, sizeof(struct column_start));
    }
    find_columns(&filler);
    const struct site *sites = model->replayer.sites;
    for (size_t site = 0; site < filler.site_count; site++)
        if ((sites[site].kind == SITE_INTEGER || sites[site].kind == SITE_REAL) && !is_count(&filler, site))
            fill_site(&filler, site, column_fill_numbers);
    for (size_t site = 0; site < filler.site_count; site++)
        if (sites[site].kind != SITE_WORD)
            fill_site(&filler, site, column_fill_pairs);
    keep_all_bounds(&filler);
    for (size_t site = 0; site < filler.site_count; site++)
        if (sites[site].kind == SITE_WORD)
            fill_site(&filler, site, column_fill_words);
    for (size_t site = 0; site < MAX_SITES; site++) {
        g_array_unref(filler.reads[site].positions);
        g_array_unref(filler.reads[site].columns);
    }
}
