/* Estimates an input without building it: each name takes one value, and each body is met once. */
#include "harness/inputs/format/size_range.h"

#include "harness/inputs/format/conditions.h"
#include "harness/inputs/format/coupling.h"
#include "harness/inputs/format/totals.h"

enum { COMFORTABLE_VALUES = MAX_INPUT_VALUES / 2 };

struct size_estimate {
    const struct format *format;
    int64_t names[MAX_FORMAT_NAMES];
    struct range dimensions; /* the least and the most that were met */
    int64_t magnitude;
};

static double count_values(struct size_estimate *estimate, const struct item *block, int64_t size);

static struct range range_of(struct size_estimate *estimate, const struct item *item)
{
    const struct format *format = estimate->format;
    const struct name *name = name_of(format, item);
    struct range range = item_bounds(item, estimate->names, (struct range){0, INT64_MAX});
    range.high = MAX(range.low, range.high);
    for (int i = 0; i < format->total_count; i++) {
        if (!(name->in_totals >> i & 1))
            continue;
        const int64_t limit =
            expression_value_or(format->totals[i].item->limit, estimate->names, 0, INT64_MAX);
        range = total_narrow(format, &format->totals[i], item->name, estimate->names, range, limit);
    }
    if (name->edges_of) {
        const struct sequence_item *graph = &name->edges_of->sequence;
        const int64_t vertices = expression_value_or(graph->vertices, estimate->names, 0, 0);
        range.high = range_clamp(range, graph_edge_range(graph->flags, vertices).high);
    }
    return range;
}

/* An item's own number: `size` for a dimension, if its bounds allow, and otherwise the most it can be. */
static int64_t choose(struct size_estimate *estimate, const struct item *item, int64_t size)
{
    const struct format *format = estimate->format;
    const struct range range = range_of(estimate, item);
    int64_t value = range.high;
    if (item->is_dimension) {
        value = range_clamp(coupling_cap(format, item, range), size);
        if (!conditions_meet(format, item, estimate->names, range, &value))
            value = range.low;
        if (!name_of(format, item)->edges_of)
            estimate->dimensions.low = MIN(estimate->dimensions.low, value);
        estimate->dimensions.high = MAX(estimate->dimensions.high, value);
    }
    if (item->name != NO_NAME)
        estimate->names[item->name] = value;
    if (item->kind == ITEM_NUMBER) {
        const int64_t furthest = MAX(range.high, -MAX(range.low, -INT64_MAX));
        estimate->magnitude = MAX(estimate->magnitude, furthest / power_of_ten(item->digits));
    }
    return value;
}

static void choose_summaries(struct size_estimate *estimate, const struct value_series *series, int64_t count,
                             int64_t size)
{
    const struct range all = {INT64_MIN, INT64_MAX};
    const int64_t each = choose(estimate, series->number, size);
    for (enum summary_kind kind = 0; kind < SUMMARY_KINDS; kind++) {
        const struct item *summary = series->summaries[kind];
        if (!summary)
            continue;
        int64_t value = range_clamp(all, (wide_int)each * (kind == SUMMARY_SUM ? count : 1));
        conditions_meet(estimate->format, summary, estimate->names, range_of(estimate, summary), &value);
        estimate->names[summary->name] = value;
    }
}

/* Once an input has grown large, the generator keeps nested dimensions small. So one element is
 * counted at full size, and the rest at their least. The middle element stands for them all. */
static double count_values_of_sequence(struct size_estimate *estimate, const struct item *item, int64_t size)
{
    const struct sequence_item *sequence = &item->sequence;
    const int64_t count = choose(estimate, item, size);
    if (sequence->index != NO_NAME)
        estimate->names[sequence->index] = count / 2 + 1;
    double values = 1;
    if (sequence->vertices)
        values += (double)expression_value_or(sequence->vertices, estimate->names, 0, 0);
    const double least = count_values(estimate, sequence->body, 0);
    values += (double)MAX(count, 0) * MAX(least, 1);
    if (size > 0)
        values += count_values(estimate, sequence->body, size);
    for (const struct value_series *series = sequence->series; series; series = series->next)
        choose_summaries(estimate, series, count, size);
    return values;
}

static double count_values_of_either(struct size_estimate *estimate, const struct either_item *either,
                                     int64_t size)
{
    double most = 0;
    for (size_t i = 0; i < either->branch_count; i++) {
        const double branch = 1 + count_values(estimate, either->branches[i], size);
        most = MAX(most, branch);
    }
    return most;
}

static double count_values(struct size_estimate *estimate, const struct item *block, int64_t size)
{
    double values = 0;
    for (const struct item *item = block; item; item = item->next) {
        if (item->kind == ITEM_NUMBER || item->kind == ITEM_WORD) {
            const int64_t own = choose(estimate, item_is_pick(item) ? item->pool->first : item, size);
            if (item->name != NO_NAME)
                estimate->names[item->name] = own;
            values += 1 + (item->kind == ITEM_WORD ? (double)own : 0);
        } else if (item->kind == ITEM_SEQUENCE) {
            values += count_values_of_sequence(estimate, item, size);
        } else if (item->kind == ITEM_EITHER) {
            values += count_values_of_either(estimate, &item->either, size);
        }
    }
    return values;
}

static double estimate_at(const struct format *format, int64_t size, struct size_estimate *estimate)
{
    *estimate = (struct size_estimate){.format = format, .dimensions = {INT64_MAX, 0}};
    return count_values(estimate, format->items, size);
}

struct range format_sizes(const struct format *format)
{
    struct size_estimate estimate;
    estimate_at(format, 0, &estimate);
    if (!format->has_dimensions)
        return (struct range){1, MAX(estimate.magnitude, 1)};
    const bool only_counts_edges = estimate.dimensions.low >= MAX_INPUT_VALUES;
    const int64_t least = only_counts_edges ? 0 : MAX(estimate.dimensions.low, 0);

    struct range search = {0, COMFORTABLE_VALUES};
    while (search.low < search.high) {
        const int64_t middle = (search.low + search.high + 1) / 2;
        if (estimate_at(format, middle, &estimate) <= COMFORTABLE_VALUES)
            search.low = middle;
        else
            search.high = middle - 1;
    }
    estimate_at(format, search.low, &estimate);
    return (struct range){least, MAX(least, estimate.dimensions.high)};
}
