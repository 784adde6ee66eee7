/* Draws, before a sequence is walked, the values that belong together: those that a recipe shapes, and
 * whatever must be in order or distinct. Drawing each by itself and rejecting would never end. */
#include "generators/from_format/generator.h"

bool column_take(struct generator *generator, const struct item *item, int64_t *value)
{
    const struct planned_column *column = &generator->columns[item->id];
    if (!column->is_planned || (generator->is_retry && !column->is_binding))
        return false;
    *value = column->values.items[generator->walk.sequence->index];
    return true;
}

static void drop_column(struct item *item, void *context)
{
    struct generator *generator = context;
    generator->columns[item->id].is_planned = false;
}

void columns_drop(struct generator *generator, const struct sequence *sequence)
{
    block_visit(sequence->item->sequence.body, drop_column, generator);
}

/* Numbers */

/* Gives the names in an element, up to `last`, their least values or their greatest. */
static void set_names(struct walk *walk, const struct sequence_item *sequence, int last, size_t count,
                      bool is_most)
{
    for (int name = sequence->first_name; name <= last; name++) {
        const struct range bounds =
            item_bounds(walk->format->names[name].item, walk->names, (struct range){0, 0});
        walk->names[name] = is_most ? bounds.high : bounds.low;
        if (name == sequence->index)
            walk->names[name] = is_most ? (int64_t)count : 1;
    }
}

/* Where the bounds differ between elements, this spans those of the least element and the greatest. */
static bool find_range(struct walk *walk, const struct sequence_item *sequence, const struct item *number,
                       size_t count, struct range *range)
{
    const int last = MAX(number->low->last_name, number->high->last_name);
    set_names(walk, sequence, last, count, false);
    if (!walk_range(walk, number, range))
        return false;
    set_names(walk, sequence, last, count, true);
    struct range other;
    if (walk_range(walk, number, &other))
        *range = (struct range){MIN(range->low, other.low), MAX(range->high, other.high)};
    return true;
}

static bool has_room(struct range range, size_t count)
{
    return (wide_int)range.high - range.low + 1 >= (wide_int)count;
}

static unsigned rules_of(unsigned flags)
{
    return (flags & FLAG_SORTED ? ARRAY_SORTED : 0) | (flags & FLAG_DESCENDING ? ARRAY_DESCENDING : 0) |
           (flags & FLAG_DISTINCT ? ARRAY_DISTINCT : 0);
}

/* False if the number's range has no room for the sequence. */
static bool find_bounds(struct generator *generator, const struct item *sequence, const struct item *number,
                        struct array_bounds *bounds)
{
    const bool is_alone = block_is_one_item(sequence->sequence.body);
    bounds->rules = rules_of(number->number.flags | (is_alone ? sequence->sequence.flags : 0));
    if (!find_range(&generator->walk, &sequence->sequence, number, bounds->count, &bounds->range))
        return false;
    const size_t needed = bounds->rules & ARRAY_DISTINCT ? bounds->count : 1;
    struct range narrow = generator_within_size(generator, number, bounds->range);
    if (number->is_dimension && number->series)
        narrow.high = range_clamp(narrow, generator->request.size);
    if (has_room(narrow, needed))
        bounds->range = narrow;
    return has_room(bounds->range, needed) ||
           fail(generator->walk.error, "the range is too small for %zu distinct values", needed);
}

static bool plan_numbers(struct generator *generator, const struct item *sequence, const struct item *number,
                         size_t count)
{
    struct array_bounds bounds = {.count = count};
    if (!find_bounds(generator, sequence, number, &bounds))
        return false;
    const bool is_free = !item_varies_in(number, sequence) &&
                         !name_of(generator->walk.format, number)->conditions &&
                         !(number->number.flags & FLAG_PRIME) && (!number->pool || !number->pool->name);
    const struct spread spread = generator_spread(generator, number);
    int64_t *values = generator_plan(generator, number, count, is_free);
    if (bounds.rules)
        fill_array(NULL, spread, bounds, values, &generator->rng);
    for (size_t i = 0; i < count && !bounds.rules; i++)
        values[i] =
            pattern_draw(spread, bounds.range, (struct slot){(int64_t)i, (int64_t)count}, &generator->rng);
    return true;
}

/* Where a series is only in some elements, it takes some of the values. The walk finds out if it has no room.
 */
static void plan_series(struct generator *generator, const struct value_series *series, size_t count)
{
    const struct item *number = series->number;
    struct planned_column *column = &generator->columns[number->id];
    struct array_bounds all = {.count = count, .rules = series_is_distinct(series) ? ARRAY_DISTINCT : 0};
    if (item_is_pick(number) ||
        !find_range(&generator->walk, &series->sequence->sequence, number, count, &all.range))
        return;
    const bool is_summed = series->is_in_each_element && summaries_are_bound(generator, series, all);
    const unsigned rules =
        number->number.flags & (series->is_in_each_element ? FLAGS_OF_COLUMNS : FLAGS_OF_ORDER);
    const bool is_wanted =
        column->is_planned ? rules && !column->is_shaped : is_summed || (rules && !number->is_dimension);
    if (is_wanted && !plan_numbers(generator, series->sequence, number, count))
        return;
    if (is_summed) {
        summaries_fit(generator, series, all, column->values.items);
        column->is_shaped = false;
    }
}

/* Gives the recipe's shape to the number in the elements from `first` up to `end`, if it suits it. */
static void shape_numbers(struct generator *generator, const struct sequence *sequence,
                          const struct item *number, size_t first, size_t end)
{
    const struct recipe *recipe = &generator->recipe;
    const size_t count = (size_t)sequence->count.low;
    struct array_bounds bounds = {.count = end - first};
    if (first == end || !number_suits(generator->walk.format, number, sequence->item, recipe->needs) ||
        !find_bounds(generator, sequence->item, number, &bounds))
        return;

    /* Primes and the like take long to find, and there may be very many short arrays. */
    struct planned_column *column = &generator->columns[number->id];
    const bool is_as_before = column->is_shaped && column->values.count == count &&
                              column->range.low == bounds.range.low &&
                              column->range.high == bounds.range.high;
    if (!is_as_before) {
        int64_t *values = generator_plan(generator, number, count, false);
        for (size_t i = 0; i < count; i++)
            values[i] = bounds.range.low;
        fill_array(recipe->sequence, (struct spread){0}, bounds, values + first, &generator->rng);
    }
    column->is_planned = column->is_shaped = true;
    column->range = bounds.range;
}

/* Where the shape needs many values, each branch of an either has one stretch of the elements. */
static void shape_block(struct generator *generator, const struct sequence *sequence,
                        const struct item *block, size_t first, size_t end)
{
    const bool has_stretches = generator->recipe.needs != TRAIT_WIDE_INTEGERS;
    for (const struct item *item = block; item; item = item->next) {
        shape_numbers(generator, sequence, item, first, end);
        const size_t branches = item->kind == ITEM_EITHER ? item->either.branch_count : 0;
        for (size_t i = 0; i < branches && block == sequence->item->sequence.body; i++) {
            const size_t from = has_stretches ? (end * i + branches - 1) / branches : 0;
            const size_t to = has_stretches ? (end * (i + 1) + branches - 1) / branches : end;
            shape_block(generator, sequence, item->either.branches[i], from, to);
        }
    }
}

/* Mazes */

static void plan_maze(struct generator *generator, const struct sequence *maze)
{
    const size_t rows = (size_t)maze->count.low;
    struct range width;
    if (!walk_range(&generator->walk, maze->item->sequence.body, &width) || width.low == 0 ||
        rows * (size_t)width.low > MAX_INPUT_VALUES)
        return;
    int64_t *cells = values_extend(&generator->maze, rows * (size_t)width.low);
    fill_maze(&generator->recipe, alphabet_of_item(generator->targets.cell), cells, rows, (size_t)width.low,
              &generator->rng);
}

static void plan_row_of_maze(struct generator *generator, const struct sequence *row)
{
    const struct item *cell = generator->targets.cell;
    const int64_t lowest = expression_value_or(cell->low, NULL, 0, 0);
    int64_t *cells = generator_plan(generator, cell, (size_t)row->count.low, false);
    for (int64_t i = 0; i < row->count.low; i++)
        cells[i] = lowest + generator->maze.items[row->outer->index * row->count.low + i];
}

/* Words */

/* Adds a word to the column's letters, unless it is in `seen`. With no `seen`, any word is new. */
static bool add_word(struct generator *generator, const struct item *word, struct range length,
                     struct set *seen, bool *is_new)
{
    enum { SHORT_WORD = 12 };
    struct values *letters = &generator->columns[word->id].letters;
    const size_t start = letters->count;
    if (start > MAX_INPUT_VALUES / 8)
        length.high = range_clamp(length, SHORT_WORD);
    values_push(letters, 0);
    if (!word_draw(generator, word, length, letters))
        return false;
    const size_t stored = letters->count - start;
    letters->items[start] = (int64_t)stored - 1;
    *is_new = !seen || set_add(seen, hash_bytes(0, letters->items + start, stored * sizeof(int64_t)));
    if (!*is_new)
        letters->count = start;
    return true;
}

static bool draw_words(struct generator *generator, const struct item *word, size_t count, struct set *seen)
{
    struct range length;
    if (!walk_range(&generator->walk, word, &length))
        return false;
    const bool was_retry = generator->is_retry;
    int64_t *starts = generator_plan(generator, word, count, true);
    const struct values *letters = &generator->columns[word->id].letters;
    for (size_t drawn = 0, repeats = 0; drawn < count;) {
        bool is_new;
        starts[drawn] = (int64_t)letters->count;
        if (!add_word(generator, word, length, seen, &is_new))
            return false;
        if (is_new) {
            drawn++;
            repeats = 0;
        } else {
            generator->failures++;
            repeats++;
        }
        generator->is_retry = was_retry || !is_new;
        if (repeats > SPARE_FAILURES || letters->count > MAX_INPUT_VALUES)
            return fail(generator->walk.error, "there are not %zu distinct words", count);
    }
    return true;
}

struct word_order {
    const struct item *word;
    const int64_t *letters;
    int sign;
};

static int compare_words(const void *a, const void *b, void *context)
{
    const struct word_order *order = context;
    return order->sign * values_compare(order->word, order->letters + *(const int64_t *)a,
                                        order->letters + *(const int64_t *)b);
}

static bool plan_words(struct generator *generator, const struct sequence_item *sequence, size_t count)
{
    const bool was_retry = generator->is_retry;
    struct set seen = {0};
    const bool ok =
        draw_words(generator, sequence->body, count, sequence->flags & FLAG_DISTINCT ? &seen : NULL);
    generator->walk.steps += (int64_t)seen.count;
    generator->is_retry = was_retry;
    set_free(&seen);
    if (!ok)
        return false;

    const struct planned_column *column = &generator->columns[sequence->body->id];
    struct word_order order = {.word = sequence->body,
                               .letters = column->letters.items,
                               .sign = sequence->flags & FLAG_DESCENDING ? -1 : 1};
    if (sequence->flags & FLAGS_OF_ORDER)
        qsort_r(column->values.items, count, sizeof(int64_t), compare_words, &order);
    return true;
}

static void plan_aim(struct generator *generator, const struct sequence *sequence)
{
    const struct recipe *aim = generator_aim(generator);
    const struct item *maze = generator->targets.maze;
    /* A short sequence is most likely a few test cases, and their numbers are no keys. */
    if (aim->sequence && (sequence->count.low >= LEAST_ROOM || aim->needs == TRAIT_WIDE_INTEGERS))
        shape_block(generator, sequence, sequence->item->sequence.body, 0, (size_t)sequence->count.low);
    else if (aim->grid && sequence->item == maze)
        plan_maze(generator, sequence);
    else if (aim->grid && generator->maze.count > 0 && sequence->outer && sequence->outer->item == maze)
        plan_row_of_maze(generator, sequence);
}

/* What the flags of the sequence itself ask for. */
static bool plan_elements(struct generator *generator, const struct item *item, size_t count)
{
    const struct item *body = item->sequence.body;
    if (points_plan_shape(generator, item, count) || generator->columns[body->id].is_planned ||
        rules_of(item->sequence.flags) == 0 || item_is_pick(body))
        return true;
    if (body->kind == ITEM_NUMBER && block_is_one_item(body))
        return plan_numbers(generator, item, body, count);
    if (body->kind == ITEM_WORD && block_is_one_item(body))
        return item_varies_in(body, item) || plan_words(generator, &item->sequence, count);
    return item->sequence.series || points_plan(generator, item, count);
}

bool columns_plan(struct generator *generator, const struct sequence *sequence)
{
    const size_t count = (size_t)sequence->count.low;
    const struct item *item = sequence->item;
    if (item == generator->targets.maze)
        generator->maze.count = 0;
    if (count == 0)
        return true;
    plan_aim(generator, sequence);
    graphs_plan(generator, sequence);
    if (!plan_elements(generator, item, count))
        return false;
    for (const struct value_series *series = item->sequence.series; series; series = series->next)
        plan_series(generator, series, count);
    return true;
}
