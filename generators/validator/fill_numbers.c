/* Fills a column of numbers. */
#include "generators/validator/column.h"

static void store(const struct column *column, const int64_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        column_at(column, i)->value = values[i];
}

/* A short column is most likely a few test cases, and their numbers are no keys. */
static sequence_shape *shape_of(const struct column *column)
{
    const struct recipe *recipe = column->order.recipe;
    const bool is_integer = column->trace->sites[column->site].kind == SITE_INTEGER;
    const bool is_wide = (wide_int)column->range.high - column->range.low + 1 >= LEAST_ROOM;
    const bool is_long = column->length >= LEAST_ROOM || recipe->needs == TRAIT_WIDE_INTEGERS;
    return is_wide && is_long && (is_integer || recipe->needs == TRAIT_UNSORTED) ? recipe->sequence : NULL;
}

static bool have_one_range(const struct read *a, const struct read *b)
{
    return a->range.low == b->range.low && a->range.high == b->range.high;
}

/* Each read keeps to its own range, which may depend on the reads before it. */
static void fill_by_pattern(struct column *column)
{
    const struct recipe *recipe = column->order.recipe;
    const bool is_aimed = recipe->twist == TWIST_CONSTANTS &&
                          column->trace->sites[column->site].kind == SITE_INTEGER &&
                          column->spread.seed % 4 != 0;
    for (size_t i = 0; i < column->length; i++) {
        struct read *read = column_at(column, i);
        const struct range range = have_one_range(read, column_at(column, 0)) ? column->range : read->range;
        const struct slot slot = {(int64_t)i, (int64_t)column->length};
        if (!is_aimed || !constants_draw_value(recipe->constants, column->order.seed,
                                               column_narrow(column, range), &read->value, &column->rng))
            read->value = pattern_draw(column->spread, column_narrow(column, range), slot, &column->rng);
    }
}

static void fill_as_array(struct column *column, unsigned rules)
{
    size_t count = column->length;
    const struct range narrow = column_narrow(column, column->range);
    if (!(rules & ARRAY_DISTINCT) || (wide_int)narrow.high - narrow.low >= (wide_int)count)
        column->range = narrow;
    const wide_int room = (wide_int)column->range.high - column->range.low + 1;
    if ((rules & ARRAY_DISTINCT) && room < (wide_int)count) {
        count = (size_t)room;
        column_resize(column, (int64_t)count);
    }
    g_autofree int64_t *values = g_new(int64_t, count);
    /* Primes and the like take long to find, and there may be very many short columns. */
    const bool is_as_before =
        shape_of(column) && column->previous &&
        have_one_range(read_at(column->trace, column->previous[0]), column_at(column, 0));
    for (size_t i = 0; i < count && is_as_before; i++)
        values[i] = read_at(column->trace, column->previous[i])->value;
    if (!is_as_before)
        fill_array(shape_of(column), column->spread, (struct array_bounds){count, column->range, rules},
                   values, &column->rng);
    store(column, values, count);
}

static void fill_as_parents(struct column *column, bool has_root)
{
    const struct range range = column->range;
    /* With a root, the lowest value may stand for "none", and the labels end at the upper bound. */
    const int64_t first_label = has_root && range.high >= (int64_t)column->length ? 1 : range_clamp(range, 0);
    g_autofree int64_t *parents = g_new(int64_t, column->length);
    parents[0] = range.low;
    fill_parents(column->order.recipe, first_label, parents + has_root, (uint32_t)column->length - has_root,
                 &column->rng);
    store(column, parents, column->length);
}

/* Returns false unless the column is lines of one length. */
static bool fill_as_maze(struct column *column)
{
    const struct alphabet alphabet = fill_maze_alphabet(column->range);
    size_t width = 1;
    while (width < column->length && !(column_at(column, width)->flags & READ_STARTS_LINE))
        width++;
    if (alphabet.count == 0 || width == 1 || column->length % width != 0)
        return false;
    g_autofree int64_t *cells = g_new(int64_t, column->length);
    fill_maze(column->order.recipe, alphabet, cells, column->length / width, width, &column->rng);
    for (size_t i = 0; i < column->length; i++)
        column_at(column, i)->value = column->range.low + cells[i];
    return true;
}

static void fill_as_range_ends(struct column *column)
{
    const bool is_last = column->model->range_ends & site_bit(column->site);
    for (size_t i = 0; i < column->length; i++)
        column_at(column, i)->value = fill_range_end(column_at(column, i)->range, is_last, &column->rng);
}

/* Whether the validator reads the i-th value as from 1 to i, or the like. */
static bool is_bounded_by_position(const struct column *column)
{
    const struct range first = column_at(column, 0)->range;
    const struct range last = column_at(column, column->length - 1)->range;
    return first.low == first.high && last.low == first.low &&
           (wide_int)last.high - first.high == (wide_int)column->length - 1;
}

static void fill_symmetric(struct column *column)
{
    fill_by_pattern(column);
    size_t side = 1;
    while ((side + 1) * (side + 1) <= column->length)
        side++;
    for (size_t row = 0; row < side; row++) {
        for (size_t across = 0; across < row; across++)
            column_at(column, row * side + across)->value = column_at(column, across * side + row)->value;
        struct read *diagonal = column_at(column, row * side + row);
        diagonal->value = range_clamp(diagonal->range, 0);
    }
}

static void fill_copies(struct column *column)
{
    for (size_t i = 0; i < column->length; i++) {
        const struct read *original = column_draw_partner(column, column->positions[i]);
        if (original)
            column_at(column, i)->value = original->value;
    }
}

static void fill_shuffled(struct column *column)
{
    const size_t end = column_partners_before(column, column->positions[column->length - 1]);
    const size_t count = MIN(end, column->length);
    g_autofree int64_t *values = g_new(int64_t, count);
    for (size_t i = 0; i < count; i++)
        values[i] = read_at(column->trace, g_array_index(column->partner, uint32_t, end - count + i))->value;
    rng_shuffle(&column->rng, values, count, sizeof *values);
    store(column, values, count);
}

static void fill_freely(struct column *column)
{
    const struct recipe *recipe = column->order.recipe;
    const bool is_in_range =
        (column->model->range_starts | column->model->range_ends) & site_bit(column->site);
    if (recipe->tree && column->length > 1 && is_bounded_by_position(column))
        fill_as_parents(column, false);
    else if (recipe->twist == TWIST_LONG_RANGES && is_in_range)
        fill_as_range_ends(column);
    else if (shape_of(column) && have_one_range(column_at(column, 0), column_at(column, column->length - 1)))
        fill_as_array(column, 0);
    else if (!recipe->grid || !fill_as_maze(column))
        fill_by_pattern(column);
}

static void arrange(struct column *column)
{
    static const unsigned array_rules[ARRANGE_FALLING + 1] = {
        [ARRANGE_DISTINCT] = ARRAY_DISTINCT,
        [ARRANGE_DISTINCT_IN_LINE] = ARRAY_DISTINCT,
        [ARRANGE_DISTINCT_IN_INPUT] = ARRAY_DISTINCT,
        [ARRANGE_SORTED] = ARRAY_SORTED,
        [ARRANGE_RISING] = ARRAY_SORTED | ARRAY_DISTINCT,
        [ARRANGE_REVERSED] = ARRAY_DESCENDING,
        [ARRANGE_FALLING] = ARRAY_DESCENDING | ARRAY_DISTINCT,
    };
    const enum arrangement arrangement = column->rule->arrangement;
    if (arrangement < COUNT(array_rules) && array_rules[arrangement]) {
        fill_as_array(column, array_rules[arrangement]);
        return;
    }
    switch (arrangement) {
    case ARRANGE_SMALL: {
        /* Then even their sum is within the range. */
        const int64_t reach = MAX(MAX(column->range.high, 0) / (int64_t)(column->length + 1), 1);
        column->range = (struct range){range_clamp(column->range, -reach), range_clamp(column->range, reach)};
        fill_by_pattern(column);
        break;
    }
    case ARRANGE_PARENTS:
    case ARRANGE_PARENTS_WITH_ROOT:
        fill_as_parents(column, arrangement == ARRANGE_PARENTS_WITH_ROOT);
        break;
    case ARRANGE_SYMMETRIC:
        fill_symmetric(column);
        break;
    case ARRANGE_COPIES:
        fill_copies(column);
        break;
    case ARRANGE_SHUFFLED:
        fill_shuffled(column);
        break;
    default:
        fill_freely(column);
    }
}

static bool find_total(const struct column *column, wide_int *total)
{
    const struct bound bound = column->rule->total;
    *total = bound.offset;
    if (!bound.is_set || !bound.has_site)
        return bound.is_set;
    const size_t before = column_partners_before(column, column->positions[0]);
    if (before > 0)
        *total += read_at(column->trace, g_array_index(column->partner, uint32_t, before - 1))->value;
    return before > 0;
}

/* Scales what each value has above the lowest, and then hands out what the rounding has left over. */
static void keep_total(struct column *column)
{
    const struct range range = column->range;
    wide_int spare;
    if (!find_total(column, &spare))
        return;
    if (range.low > 0 && spare / range.low < (wide_int)column->length)
        column_resize(column, (int64_t)(spare / range.low));
    spare = MIN(spare - (wide_int)range.low * (wide_int)column->length, INT64_MAX);
    wide_int used = 0;
    for (size_t i = 0; i < column->length; i++)
        used += (wide_int)column_at(column, i)->value - range.low;
    if (spare < 0 || used == spare || (used < spare && !column->rule->is_total_exact))
        return;
    wide_int left = spare;
    for (size_t i = 0; i < column->length; i++) {
        struct read *read = column_at(column, i);
        const wide_int above = used > 0 ? ((wide_int)read->value - range.low) * spare / used : 0;
        read->value = range_clamp(range, range.low + above);
        left -= (wide_int)read->value - range.low;
    }
    const size_t start = rng_below(&column->rng, column->length);
    for (size_t i = 0; i < column->length && left > 0; i++) {
        struct read *read = column_at(column, (start + i) % column->length);
        const int64_t raised = range_clamp(range, read->value + left);
        left -= (wide_int)raised - read->value;
        read->value = raised;
    }
}

static void place_once(struct column *column, struct range others, int64_t value)
{
    const size_t start = rng_below(&column->rng, column->length);
    for (size_t i = 0; i < column->length; i++) {
        struct read *read = column_at(column, (start + i) % column->length);
        if (range_holds(others, read->value)) {
            read->value = value;
            return;
        }
    }
}

void column_fill_numbers(struct column *column)
{
    const struct rule *rule = column->rule;
    const struct range all = column->range;
    const bool has_room = (wide_int)all.high - all.low >= rule->lowest_once + rule->highest_once;
    if (has_room)
        column->range = (struct range){all.low + rule->lowest_once, all.high - rule->highest_once};
    const struct range others = column->range;
    arrange(column);
    column->range = others;
    keep_total(column);
    for (int i = 0; has_room && i < rule->lowest_once; i++)
        place_once(column, others, all.low + i);
    for (int i = 0; has_room && i < rule->highest_once; i++)
        place_once(column, others, all.high - i);
}
