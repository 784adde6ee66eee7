#include "generators/from_format/drawer.h"

#include "harness/format/rivals.h"
#include "harness/format/rules.h"
#include "harness/support/words.h"

/* Once an input has this many values, nested dimensions take their least. */
enum { ENOUGH_VALUES = 2 * 1000 * 1000, FAITHFUL_ATTEMPTS = 4 };

bool dimension_is_named(const struct drawer *drawer, const struct item *item, int64_t *value)
{
    const struct named_sizes *named = drawer->request->named;
    for (size_t i = 0; named && item->name != NO_NAME && i < named->count; i++) {
        if (g_str_equal(named->items[i].name, drawer->walk.format->names[item->name].text)) {
            *value = named->items[i].value;
            return true;
        }
    }
    return false;
}

struct range dimension_within_total(struct drawer *drawer, const struct item *item, struct range range)
{
    if (item->total < 0)
        return range;
    wide_int turns = 1; /* this one, and those to come */
    for (const struct sequence *outer = drawer->walk.sequence; outer; outer = outer->outer)
        turns = MIN(turns * MAX(outer->count.low - outer->index, 1), MAX_INPUT_VALUES);
    const wide_int left = drawer->walk.totals.limit[item->total] - drawer->walk.totals.sum[item->total];
    const bool shares_evenly = !drawer->request->is_exact && drawer->request->seed % 2 == 0;
    return (struct range){range.low,
                          range_clamp(range, shares_evenly ? left / turns : left - (turns - 1) * range.low)};
}

static int64_t draw_up_to(struct drawer *drawer, struct range range, int64_t size)
{
    range.high = range_clamp(range, size);
    if (drawer->request->is_exact || rng_one_in(&drawer->rng, 3))
        return range.high;
    return rng_one_in(&drawer->rng, 2) ? rng_in(&drawer->rng, range) : rng_skewed(&drawer->rng, range);
}

static int64_t draw_edge_count(struct drawer *drawer, const struct item *graph, struct range range)
{
    const struct request *request = drawer->request;
    int64_t vertices;
    if (!expression_evaluate(graph->vertices, drawer->walk.names, 0, &vertices, drawer->walk.error))
        return range.low;
    const struct range possible = rules_edge_range(graph->flags, vertices);
    range = (struct range){range_clamp(range, possible.low), range_clamp(range, possible.high)};
    range.high =
        range_clamp(range, MIN(request->cap ? request->cap : INT64_MAX, MAX(request->size, ENOUGH_VALUES)));
    vertices = range_clamp((struct range){0, MAX_INPUT_VALUES}, vertices);

    if (drawer->layout == LAYOUT_DENSE)
        return range_clamp(range, vertices * vertices -
                                      (request->is_exact ? 0 : rng_int(&drawer->rng, 0, 1) * vertices));
    if (drawer->layout == LAYOUT_SPARSE)
        return range_clamp(range,
                           rng_in(&drawer->rng, (struct range){vertices / 2, vertices + vertices / 8}));
    if (drawer->layout != LAYOUT_UNIFORM)
        return range_clamp(range, vertices - 1 + (request->is_exact ? 0 : rng_int(&drawer->rng, 0, 2)));
    return draw_up_to(drawer, range, request->is_exact ? request->size : MAX(request->size, 2 * vertices));
}

/* A graph can be dense only if its vertices are few enough for its edges. */
static int64_t most_for_dense(const struct drawer *drawer, const struct item *graph)
{
    const struct expression *bound = drawer->walk.format->names[graph->low->name].item->high;
    int64_t edges = ENOUGH_VALUES;
    struct error ignored;
    if (bound->operation == OP_MIN)
        bound = expression_is_constant(bound->left) ? bound->left : bound->right;
    if (expression_is_constant(bound))
        expression_evaluate(bound, NULL, 0, &edges, &ignored);
    int64_t vertices = 1;
    while (vertices * (vertices + 1) / 2 <= MIN(edges, ENOUGH_VALUES))
        vertices++;
    return vertices;
}

/* The most that the item's rival could be, if the item were `value`. */
static int64_t room_for_rival(struct drawer *drawer, const struct item *item, int64_t value)
{
    int64_t room = INT64_MAX;
    struct error ignored;
    drawer->walk.names[item->name] = value; /* the walk is about to set it anyway */
    const bool is_known = !item->shares_total || expression_is_constant(item->rival->high);
    if (is_known && !expression_evaluate(item->rival->high, drawer->walk.names, 0, &room, &ignored))
        room = INT64_MAX;
    return item->shares_total ? MIN(room, drawer->walk.totals.limit[item->rival->total] / MAX(value, 1))
                              : room;
}

/* Where two dimensions cannot both have the size, most often the later one gets it: one test case with the
 * largest n is the classic worst case. Otherwise the earlier one does, or they meet halfway. */
static int64_t leave_room(struct drawer *drawer, const struct item *item, struct range range, int64_t size)
{
    int64_t wanted = size;
    const bool is_settled = dimension_is_named(drawer, item->rival, &wanted) ||
                            drawer->request->family->pattern == PATTERN_UNIFORM;
    const int lot = is_settled ? 0 : rng_int(&drawer->rng, 0, 3);
    range = (struct range){range_clamp(range, 1), range_clamp(range, size)};
    wanted = MIN(wanted, room_for_rival(drawer, item, range.low));
    while (lot < 3 && range.low < range.high) {
        const int64_t middle = range.high - (range.high - range.low) / 2;
        if (room_for_rival(drawer, item, middle) >= (lot == 2 ? MIN(middle, wanted) : wanted))
            range.low = middle;
        else
            range.high = middle - 1;
    }
    return range.high;
}

int64_t dimension_draw(struct drawer *drawer, const struct item *item, struct range range)
{
    int64_t size = drawer->request->size;
    range = rivals_cap(item, range);
    if (dimension_is_named(drawer, item, &size))
        return range_clamp(range, size);
    range = dimension_within_total(drawer, item, range);
    range.low =
        range_clamp(range, drawer->attempt % 2 ? range.low : 0); /* a count is seldom meant to be negative */
    if (item->edges_of)
        return draw_edge_count(drawer, item->edges_of, range);
    if (drawer->walk.sequence && drawer->walk.values->count > ENOUGH_VALUES)
        return range.low;
    if (item->vertex_of && drawer->layout == LAYOUT_DENSE && !drawer->request->is_exact)
        size = MIN(size, most_for_dense(drawer, item->vertex_of));
    if (item->rival)
        size = leave_room(drawer, item, range, size);
    if (drawer->attempt < FAITHFUL_ATTEMPTS && !drawer->is_retry)
        return draw_up_to(drawer, range, size);

    /* The size that was asked for may be impossible. Look further from it with each attempt. */
    const wide_int reach = (wide_int)1 << MIN(drawer->attempt / 8, 20);
    range.high = range_clamp(range, MAX(size, range.low + reach - 1));
    if (rng_one_in(&drawer->rng, 2))
        return range_clamp(range, range.high >> MIN(drawer->attempt / 4, 62));
    return rng_one_in(&drawer->rng, 2) ? range.high : rng_skewed(&drawer->rng, range);
}
