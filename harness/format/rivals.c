/* Finds dimensions that cannot all be as large as their own bounds say. Only generation needs this: with
 * `m=int(1, 1e5 / n)`, or with a total over test cases, the largest n would leave no room for the rest. */
#include "harness/format/rivals.h"

#include "harness/format/rules.h"

struct probe {
    const struct format *format;
    struct item *dimension;
    int64_t names[MAX_FORMAT_NAMES];
    bool is_feasible;
};

static bool depends_only_on(const struct expression *expression, int name)
{
    return !expression ||
           ((expression->operation != OP_NAME || expression->name == name) &&
            depends_only_on(expression->left, name) && depends_only_on(expression->right, name));
}

/* False if the value depends on more than the probed dimension. */
static bool evaluate(const struct probe *probe, const struct expression *expression, int digits,
                     int64_t *value)
{
    struct error ignored;
    return depends_only_on(expression, probe->dimension->name) &&
           expression_evaluate(expression, probe->names, digits, value, &ignored);
}

static bool evaluate_bounds(const struct probe *probe, const struct item *item, struct range *range)
{
    return evaluate(probe, item->low, item->digits, &range->low) &&
           evaluate(probe, item->high, item->digits, &range->high);
}

static void check_item(struct item *item, void *context)
{
    struct probe *probe = context;
    struct range range;
    int64_t count;
    if (item->kind == ITEM_NUMBER && evaluate_bounds(probe, item, &range)) {
        probe->is_feasible &= range.low <= range.high;
        if (item->edges_of && evaluate(probe, item->edges_of->vertices, 0, &count))
            probe->is_feasible &= rules_edge_range(item->edges_of->flags, count).low <= range.high;
    }
    if (item->kind == ITEM_SEQUENCE && (item->flags & FLAG_DISTINCT) && item->body->kind == ITEM_NUMBER &&
        evaluate(probe, item->low, 0, &count) && evaluate_bounds(probe, item->body, &range))
        probe->is_feasible &= count <= (wide_int)range.high - range.low + 1;
}

static bool is_feasible(struct probe *probe, int64_t value)
{
    probe->names[probe->dimension->name] = value;
    probe->is_feasible = true;
    block_visit(probe->format->items, check_item, probe);
    return probe->is_feasible;
}

static int64_t find_ceiling(struct probe *probe)
{
    struct range range;
    if (!evaluate_bounds(probe, probe->dimension, &range) || is_feasible(probe, range.high) ||
        !is_feasible(probe, range.low))
        return INT64_MAX;
    while ((wide_int)range.high - range.low > 1) {
        const int64_t middle = (int64_t)(((wide_int)range.low + range.high) / 2);
        *(is_feasible(probe, middle) ? &range.low : &range.high) = middle;
    }
    return range.low;
}

static void note_summed(struct item *item, void *context)
{
    struct item *count = context;
    if (!count->rival && item->kind == ITEM_NUMBER && item->total >= 0) {
        count->rival = item;
        count->shares_total = true;
    }
}

static bool may_fall_with(const struct expression *expression, int name)
{
    if (!expression)
        return false;
    const bool turns = expression->operation == OP_DIVIDE || expression->operation == OP_SUBTRACT;
    return (turns && expression->right && expression_mentions(expression->right, name)) ||
           may_fall_with(expression->left, name) || may_fall_with(expression->right, name);
}

static void note_rival(struct item *item, void *context)
{
    struct item *dimension = context;
    if (item->kind == ITEM_SEQUENCE && !item_is_open(item) && item->low->operation == OP_NAME &&
        item->low->name == dimension->name)
        block_visit(item->body, note_summed, dimension);
    if (!dimension->rival && item->is_dimension && may_fall_with(item->high, dimension->name))
        dimension->rival = item;
}

void rivals_find(struct format *format)
{
    for (int name = 0; name < format->name_count; name++) {
        struct probe probe = {.format = format, .dimension = format->names[name].item};
        probe.dimension->ceiling = probe.dimension->is_dimension ? find_ceiling(&probe) : INT64_MAX;
        if (probe.dimension->is_dimension)
            block_visit(format->items, note_rival, probe.dimension);
    }
}

struct range rivals_cap(const struct item *item, struct range range)
{
    return (struct range){range.low, item->name == NO_NAME ? range.high : range_clamp(range, item->ceiling)};
}
