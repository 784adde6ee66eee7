/* Gives the numbers of a sequence the shape of a hack: colliding keys, a slow order, or hard values. */
#include "generators/from_format/hacks.h"

static void keep_rules(unsigned flags, int64_t *values, size_t count, struct range range)
{
    if (flags & FLAG_DISTINCT)
        shape_make_distinct(values, count, range);
    if (flags & FLAGS_OF_ORDER)
        pattern_sort(values, count, range);
    if (flags & FLAG_DESCENDING)
        pattern_reverse(values, count);
}

/* Shapes the item's values in the elements from `first` up to `end`. */
static void plan_item(struct generator *generator, const struct sequence *sequence, const struct item *item,
                      size_t first, size_t end)
{
    const struct hack *hack = generator->hack;
    const unsigned flags = sequence->item->sequence.flags;
    const size_t count = (size_t)sequence->count.low;
    struct range range;
    if (!number_suits(generator->walk.format, item, sequence->item, hack->harm) ||
        !walk_range(&generator->walk, item, &range))
        return;
    range = generator_within_size(generator, item, range);
    if ((flags & FLAG_DISTINCT) && (wide_int)range.high - range.low + 1 < (wide_int)count)
        return;

    /* Primes and the like take long to find, and there may be very many short arrays. */
    struct column *column = &generator->columns[item->id];
    if (column->values.count == count && column->is_shaped && column->range.low == range.low &&
        column->range.high == range.high) {
        column->is_planned = true;
        return;
    }
    int64_t *values = column_begin(generator, item, count, false);
    for (size_t i = 0; i < count; i++)
        values[i] = range.low;
    hack->sequence(values + first, end - first, range, &generator->rng);
    keep_rules(flags, values, count, range);
    column->is_shaped = true;
    column->range = range;
}

/* Each branch gets the stretch of elements that hack_branch() sends to it. */
static void plan_either(struct generator *generator, const struct sequence *sequence,
                        const struct either_item *either)
{
    const size_t count = (size_t)sequence->count.low;
    const size_t branches = either->branch_count;
    const bool has_stretches = generator->hack->harm != HARM_BY_VALUE;
    for (size_t branch = 0; branch < branches; branch++) {
        const size_t first = has_stretches ? (count * branch + branches - 1) / branches : 0;
        const size_t end = has_stretches ? (count * (branch + 1) + branches - 1) / branches : count;
        for (const struct item *item = either->branches[branch]; item && first < end; item = item->next)
            plan_item(generator, sequence, item, first, end);
    }
}

void hack_plan_keys(struct generator *generator, const struct sequence *sequence)
{
    const size_t count = (size_t)sequence->count.low;
    /* Most likely these are a few test cases, and their numbers are no keys. */
    if (count < LEAST_ROOM && generator->hack->harm != HARM_BY_VALUE)
        return;
    for (const struct item *item = sequence->item->sequence.body; item; item = item->next) {
        if (item->kind == ITEM_EITHER)
            plan_either(generator, sequence, &item->either);
        else
            plan_item(generator, sequence, item, 0, count);
    }
}
