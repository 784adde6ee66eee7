#include "harness/inputs/format/history.h"

/* A value that is, or once was, in a pool. */
struct pool_entry {
    uint64_t key;
    size_t copies;
    size_t index; /* in the pool's choices, while it has copies */
};

struct pool_change {
    size_t cause; /* the position of what made it */
    size_t value; /* and of the value that came or went */
    bool is_added;
};

struct pool_state {
    struct values choices;
    GHashTable *entries; /* of struct pool_entry, by its key */
    GArray *changes;     /* of struct pool_change */
};

struct history {
    struct values *series; /* for each, where its values are stored */
    struct pool_state *pools;
};

struct history *history_new(const struct format *format)
{
    if (format->series_count == 0 && format->pools->len == 0)
        return NULL;
    struct history *history = g_new(struct history, 1);
    history->series = g_new0(struct values, format->series_count);
    history->pools = g_new0(struct pool_state, format->pools->len);
    for (size_t id = 0; id < format->pools->len; id++) {
        history->pools[id].entries = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
        history->pools[id].changes = g_array_new(FALSE, FALSE, sizeof(struct pool_change));
    }
    return history;
}

void history_free(struct history *history, const struct format *format)
{
    if (!history)
        return;
    for (size_t id = 0; id < format->series_count; id++)
        values_free(&history->series[id]);
    for (size_t id = 0; id < format->pools->len; id++) {
        values_free(&history->pools[id].choices);
        g_hash_table_unref(history->pools[id].entries);
        g_array_unref(history->pools[id].changes);
    }
    g_free(history->series);
    g_free(history->pools);
    g_free(history);
}

/* Pools */

static struct pool_entry *entry_of(const struct walk *walk, const struct pool *pool, size_t position)
{
    GHashTable *entries = walk->history->pools[pool->id].entries;
    const uint64_t key = values_hash(pool->first, walk->values->items + position);
    struct pool_entry *entry = g_hash_table_lookup(entries, &key);
    if (!entry) {
        entry = g_new0(struct pool_entry, 1);
        entry->key = key;
        g_hash_table_add(entries, entry);
    }
    return entry;
}

const struct values *history_choices(const struct walk *walk, const struct pool *pool)
{
    return &walk->history->pools[pool->id].choices;
}

size_t history_find(const struct walk *walk, const struct pool *pool, size_t position)
{
    const struct pool_entry *entry = entry_of(walk, pool, position);
    return entry->copies > 0 ? entry->index : history_choices(walk, pool)->count;
}

static void apply(struct walk *walk, const struct pool *pool, size_t position, bool is_added)
{
    struct values *choices = &walk->history->pools[pool->id].choices;
    struct pool_entry *entry = entry_of(walk, pool, position);
    if (is_added && entry->copies++ == 0) {
        entry->index = choices->count;
        values_push(choices, (int64_t)position);
    } else if (!is_added && --entry->copies == 0) {
        const int64_t last = choices->items[--choices->count];
        choices->items[entry->index] = last;
        entry_of(walk, pool, (size_t)last)->index = entry->index;
    }
}

static void change(struct walk *walk, const struct pool *pool, struct pool_change change)
{
    apply(walk, pool, change.value, change.is_added);
    g_array_append_val(walk->history->pools[pool->id].changes, change);
}

static bool refuse(struct walk *walk, const struct item *item, size_t start, const char *fault)
{
    g_autoptr(GString) spelled = g_string_new(NULL);
    values_spell_item(spelled, item, walk->values->items + start);
    return fail(walk->error, "%.40s %s", spelled->str, fault);
}

static const char repeats[] = "repeats an earlier value, but the column must be distinct";

static bool note_in_pool(struct walk *walk, const struct item *item, size_t start)
{
    const struct values *choices = history_choices(walk, item->pool);
    const size_t index = history_find(walk, item->pool, start);
    if (item_is_pick(item) && index == choices->count) {
        refuse(walk, item, start, "is not among the values of ");
        error_append(walk->error, "%s that are there to pick", item->pool->name);
        return false;
    }
    if ((number_flags(item) & FLAG_DISTINCT) && index < choices->count)
        return refuse(walk, item, start, repeats);
    const bool is_empty_word = item->kind == ITEM_WORD && walk->values->items[start] == 0;
    if (item->pool_use == POOL_TAKE)
        change(walk, item->pool, (struct pool_change){start, (size_t)choices->items[index], false});
    else if (item->pool_use == POOL_ADD && !is_empty_word)
        change(walk, item->pool, (struct pool_change){start, start, true});
    return true;
}

/* Series */

static const int64_t *previous_of(const struct walk *walk, const struct item *number)
{
    const struct values *series = &walk->history->series[number->series->id];
    return series->count > 0 ? &walk->values->items[series->items[series->count - 1]] : NULL;
}

static bool note_in_series(struct walk *walk, const struct item *number, size_t start)
{
    const unsigned flags = number->number.flags;
    const int64_t value = walk->values->items[start];
    const int64_t *previous = previous_of(walk, number);
    if (previous && (flags & FLAG_SORTED) && value < *previous)
        return refuse(walk, number, start, "is less than the value before it, but the column must be sorted");
    if (previous && (flags & FLAG_DESCENDING) && value > *previous)
        return refuse(walk, number, start,
                      "is more than the value before it, but the column must be descending");
    if (previous && (flags & FLAGS_OF_ORDER) && (flags & FLAG_DISTINCT) && value == *previous)
        return refuse(walk, number, start, repeats);
    values_push(&walk->history->series[number->series->id], (int64_t)start);
    return true;
}

struct range history_narrow(const struct walk *walk, const struct item *number, struct range range)
{
    const unsigned flags = number->number.flags;
    const int64_t *previous = flags & FLAGS_OF_ORDER ? previous_of(walk, number) : NULL;
    const wide_int gap = flags & FLAG_DISTINCT ? 1 : 0;
    if (!previous)
        return range;
    if (flags & FLAG_SORTED)
        return (struct range){range_clamp(range, *previous + gap), range.high};
    return (struct range){range.low, range_clamp(range, *previous - gap)};
}

wide_int history_summary(const struct walk *walk, const struct value_series *series, enum summary_kind kind)
{
    const struct values *positions = &walk->history->series[series->id];
    wide_int summary = 0;
    for (size_t i = 0; i < positions->count; i++) {
        const int64_t value = walk->values->items[positions->items[i]];
        if (kind == SUMMARY_SUM)
            summary += value;
        else if (i == 0 || (kind == SUMMARY_MIN ? value < summary : value > summary))
            summary = value;
    }
    return summary;
}

/* Both */

void history_begin(struct walk *walk, const struct sequence *sequence)
{
    for (const struct value_series *series = sequence->item->sequence.series; series; series = series->next)
        walk->history->series[series->id].count = 0;
    for (const struct pool *pool = sequence->item->sequence.pools; pool; pool = pool->next)
        for (const struct values *left = history_choices(walk, pool); left->count > 0;)
            change(walk, pool,
                   (struct pool_change){sequence->start, (size_t)left->items[left->count - 1], false});
}

bool history_note(struct walk *walk, const struct item *item, size_t start)
{
    return (!item->series || note_in_series(walk, item, start)) &&
           (!item->pool || note_in_pool(walk, item, start));
}

static void undo_pool(struct walk *walk, const struct pool *pool, size_t start)
{
    GArray *changes = walk->history->pools[pool->id].changes;
    while (changes->len > 0) {
        const struct pool_change last = g_array_index(changes, struct pool_change, changes->len - 1);
        if (last.cause < start)
            return;
        apply(walk, pool, last.value, !last.is_added);
        g_array_set_size(changes, changes->len - 1);
    }
}

void history_undo(struct walk *walk, size_t start)
{
    for (size_t id = 0; id < walk->format->series_count; id++) {
        struct values *series = &walk->history->series[id];
        while (series->count > 0 && (size_t)series->items[series->count - 1] >= start)
            series->count--;
    }
    for (size_t id = 0; id < walk->format->pools->len; id++)
        undo_pool(walk, g_ptr_array_index(walk->format->pools, id), start);
}
