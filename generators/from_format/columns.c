/* Draws, before a sequence is walked, the values that its rules tie together: the ends of edges, and
 * whatever must be in order or distinct. Drawing each by itself and rejecting would never end. */
#include "generators/from_format/generator.h"

#include <assert.h>

int64_t *column_begin(struct generator *generator, const struct item *item, size_t count, bool is_binding)
{
    assert(count > 0);
    struct column *column = &generator->columns[item->id];
    column->is_planned = true;
    column->is_binding = is_binding;
    column->is_shaped = false;
    column->values.count = 0;
    column->letters.count = 0;
    return values_extend(&column->values, count);
}

bool column_take(struct generator *generator, const struct item *item, int64_t *value)
{
    const struct column *column = &generator->columns[item->id];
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

void columns_plan_edges(struct generator *generator, const struct sequence *sequence,
                        const struct edge *edges, int64_t first_label)
{
    const struct sequence_item *list = &sequence->item->sequence;
    const size_t count = (size_t)sequence->count.low;
    if (count == 0)
        return;
    const bool is_binding = list->vertices != NULL;
    int64_t *from = column_begin(generator, list->body, count, is_binding);
    int64_t *to = column_begin(generator, list->body->next, count, is_binding);
    for (size_t i = 0; i < count; i++) {
        from[i] = edges[i].from - 1 + first_label;
        to[i] = edges[i].to - 1 + first_label;
    }
}

static void plan_edges(struct generator *generator, const struct sequence *graph)
{
    g_autofree struct edge *edges =
        edges_draw(generator->layout, graph->item->sequence.flags, (uint32_t)graph->vertices,
                   (size_t)graph->count.low, &generator->rng);
    columns_plan_edges(generator, graph, edges, item_first_label(graph->item));
}

/* Where the bounds depend on the position, this spans those of the first element and the last. */
static bool find_range(struct walk *walk, const struct sequence_item *sequence, size_t count,
                       struct range *range)
{
    if (sequence->index == NO_NAME)
        return walk_range(walk, sequence->body, range);
    struct range last;
    walk->names[sequence->index] = (int64_t)count;
    if (!walk_range(walk, sequence->body, &last))
        return false;
    walk->names[sequence->index] = 1;
    if (!walk_range(walk, sequence->body, range))
        return false;
    *range = (struct range){MIN(range->low, last.low), MAX(range->high, last.high)};
    return true;
}

static bool has_room(struct range range, size_t count)
{
    return (wide_int)range.high - range.low + 1 >= (wide_int)count;
}

static bool plan_numbers(struct generator *generator, const struct item *item, size_t count)
{
    const struct sequence_item *sequence = &item->sequence;
    const struct item *number = sequence->body;
    struct range range;
    if (!find_range(&generator->walk, sequence, count, &range))
        return false;
    const size_t needed = sequence->flags & FLAG_DISTINCT ? count : 1;
    if (!has_room(range, needed))
        return fail(generator->walk.error, "the range is too small for %zu distinct values", count);
    const struct range narrow = generator_within_size(generator, number, range);
    if (has_room(narrow, needed))
        range = narrow;

    const bool is_free =
        !item_varies_in(number, item) && !name_of(generator->walk.format, number)->conditions;
    const unsigned rules = (sequence->flags & FLAGS_OF_ORDER ? ARRAY_SORTED : 0) |
                           (sequence->flags & FLAG_DISTINCT ? ARRAY_DISTINCT : 0);
    int64_t *values = column_begin(generator, number, count, is_free);
    pattern_draw_array(generator_style(generator, number), range, rules, values, count, &generator->rng);
    if (sequence->flags & FLAG_DESCENDING)
        pattern_reverse(values, count);
    return true;
}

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
    int64_t *starts = column_begin(generator, word, count, true);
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
};

static int compare_words(const void *a, const void *b, void *context)
{
    const struct word_order *order = context;
    return values_compare(order->word, order->letters + *(const int64_t *)a,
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

    const struct column *column = &generator->columns[sequence->body->id];
    struct word_order order = {.word = sequence->body, .letters = column->letters.items};
    if (sequence->flags & FLAGS_OF_ORDER)
        qsort_r(column->values.items, count, sizeof(int64_t), compare_words, &order);
    if (sequence->flags & FLAG_DESCENDING)
        pattern_reverse(column->values.items, count);
    return true;
}

bool columns_plan(struct generator *generator, const struct sequence *sequence)
{
    const size_t count = (size_t)sequence->count.low;
    const struct item *item = sequence->item;
    const struct item *body = item->sequence.body;
    if (generator->columns[body->id].is_planned)
        return true;
    if (item->sequence.vertices) {
        plan_edges(generator, sequence);
        return true;
    }
    if (count == 0 || !(item->sequence.flags & (FLAGS_OF_ORDER | FLAG_DISTINCT)))
        return true;
    if (body->kind == ITEM_NUMBER && block_is_one_item(body))
        return plan_numbers(generator, item, count);
    if (body->kind == ITEM_WORD && block_is_one_item(body))
        return item_varies_in(body, item) || plan_words(generator, &item->sequence, count);
    return points_plan(generator, item, count);
}
