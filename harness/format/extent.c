/* Estimates an input without building it: each name takes one value, and each body is met once. */
#include "harness/format/extent.h"

#include "harness/format/rivals.h"
#include "harness/format/rules.h"

enum { COMFORTABLE_VALUES = MAX_INPUT_VALUES / 2 };

struct estimate {
    const struct format *format;
    int64_t names[MAX_FORMAT_NAMES];
    struct range dimensions; /* the least and the most that were met */
    int64_t magnitude;
};

static double cost_of(struct estimate *estimate, const struct item *block, int64_t size);

static int64_t evaluate(const struct estimate *estimate, const struct expression *expression, int digits,
                        int64_t fallback)
{
    int64_t value;
    struct error ignored;
    return expression_evaluate(expression, estimate->names, digits, &value, &ignored) ? value : fallback;
}

/* An item's own number: `size` for a dimension, if its bounds allow, and otherwise the most it can be. */
static int64_t choose(struct estimate *estimate, const struct item *item, int64_t size)
{
    struct range range = {evaluate(estimate, item->low, item->digits, 0),
                          evaluate(estimate, item->high, item->digits, INT64_MAX)};
    if (item->total >= 0)
        range.high =
            MIN(range.high, evaluate(estimate, estimate->format->totals[item->total]->high, 0, INT64_MAX));
    if (item->edges_of) {
        const int64_t vertices = evaluate(estimate, item->edges_of->vertices, 0, 0);
        range.high = MIN(range.high, rules_edge_range(item->edges_of->flags, vertices).high);
    }
    range.high = MAX(range.low, range.high);
    const int64_t value = item->is_dimension ? range_clamp(rivals_cap(item, range), size) : range.high;
    if (item->name != NO_NAME)
        estimate->names[item->name] = value;
    if (item->is_dimension && !item->edges_of)
        estimate->dimensions.low = MIN(estimate->dimensions.low, value);
    if (item->is_dimension)
        estimate->dimensions.high = MAX(estimate->dimensions.high, value);
    if (item->kind == ITEM_NUMBER) {
        const int64_t furthest = MAX(range.high, -MAX(range.low, -INT64_MAX));
        estimate->magnitude = MAX(estimate->magnitude, furthest / power_of_ten(item->digits));
    }
    return value;
}

/* Once an input has grown large, the generator keeps nested dimensions small. So one element is
 * counted at full size, and the rest at their least. */
static double cost_of_sequence(struct estimate *estimate, const struct item *item, int64_t size)
{
    const double count = (double)choose(estimate, item, size);
    const double vertices = item->vertices ? (double)evaluate(estimate, item->vertices, 0, 0) : 0;
    const double least = cost_of(estimate, item->body, 0);
    return 1 + vertices + MAX(count, 0) * MAX(least, 1) +
           (size > 0 ? cost_of(estimate, item->body, size) : 0);
}

static double cost_of(struct estimate *estimate, const struct item *block, int64_t size)
{
    double cost = 0;
    for (const struct item *item = block; item; item = item->next) {
        if (item->kind == ITEM_NUMBER || item->kind == ITEM_WORD) {
            const int64_t own = choose(estimate, item, size);
            cost += 1 + (item->kind == ITEM_WORD ? (double)own : 0);
        } else if (item->kind == ITEM_SEQUENCE) {
            cost += cost_of_sequence(estimate, item, size);
        }
        double dearest = 0;
        for (size_t i = 0; i < item->branch_count; i++) {
            const double branch = 1 + cost_of(estimate, item->branches[i], size);
            dearest = MAX(dearest, branch);
        }
        cost += dearest;
    }
    return cost;
}

static bool fits(const struct format *format, int64_t size, struct estimate *estimate)
{
    *estimate = (struct estimate){.format = format, .dimensions = {INT64_MAX, 0}};
    return cost_of(estimate, format->items, size) <= COMFORTABLE_VALUES;
}

struct range format_sizes(const struct format *format)
{
    struct estimate estimate;
    fits(format, 0, &estimate);
    if (!format->has_dimensions)
        return (struct range){1, MAX(estimate.magnitude, 1)};
    const int64_t least = range_clamp((struct range){0, MAX_INPUT_VALUES}, estimate.dimensions.low);
    struct range search = {0, COMFORTABLE_VALUES};
    while (search.low < search.high) {
        const int64_t middle = (search.low + search.high + 1) / 2;
        if (fits(format, middle, &estimate))
            search.low = middle;
        else
            search.high = middle - 1;
    }
    fits(format, search.low, &estimate);
    const int64_t floor = least == MAX_INPUT_VALUES ? 0 : least; /* its only dimensions count edges */
    return (struct range){floor, MAX(floor, estimate.dimensions.high)};
}
