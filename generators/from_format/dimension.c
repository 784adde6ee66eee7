/* Decides the numbers that set a length or a count. */
#include "generators/from_format/generator.h"

#include "generators/shapes/edges.h"
#include "harness/inputs/format/conditions.h"
#include "harness/inputs/format/coupling.h"
#include "harness/inputs/format/totals.h"

enum { FAITHFUL_ATTEMPTS = 4 };

bool dimension_is_named(const struct generator *generator, const struct item *item, int64_t *value)
{
    const struct named_sizes *named = generator->request.named;
    if (!named || item->name == NO_NAME)
        return false;
    for (size_t i = 0; i < named->count; i++) {
        if (g_str_equal(named->items[i].name, name_of(generator->walk.format, item)->text)) {
            *value = named->items[i].value;
            return true;
        }
    }
    return false;
}

/* This element of the enclosing sequences, and those to come. */
static wide_int elements_left(const struct walk *walk)
{
    wide_int elements = 1;
    for (const struct sequence *outer = walk->sequence; outer; outer = outer->outer)
        elements = MIN(elements * MAX(outer->count.low - outer->index, 1), MAX_INPUT_VALUES);
    return elements;
}

struct range dimension_within_totals(struct generator *generator, const struct item *item, struct range range)
{
    struct walk *walk = &generator->walk;
    const unsigned in_totals = name_of(walk->format, item)->in_totals;
    for (int i = 0; in_totals >> i; i++) {
        if (!(in_totals >> i & 1))
            continue;
        const struct total *total = &walk->format->totals[i];
        const wide_int elements = elements_left(walk);
        const wide_int left = walk->totals.limit[i] - walk->totals.sum[i];
        const int64_t least = total->item->term ? total->least_term : range.low;
        const wide_int allowance = generator->shares_evenly ? left / elements : left - (elements - 1) * least;
        range = total_narrow(walk->format, total, item->name, walk->names, range, allowance);
    }
    return range;
}

static int64_t draw_up_to(struct generator *generator, struct range range, int64_t size)
{
    range.high = range_clamp(range, size);
    if (generator->request.is_exact || rng_one_in(&generator->rng, 3))
        return range.high;
    return rng_one_in(&generator->rng, 2) ? rng_in(&generator->rng, range)
                                          : rng_skewed(&generator->rng, range);
}

/* From 0 to `most`, but 0 if the size is to be exact. */
static int64_t draw_slack(struct generator *generator, int most)
{
    return generator->request.is_exact ? 0 : rng_int(&generator->rng, 0, most);
}

/* Cliques are all of one size, if one of the sizes that the edges allow divides the vertices. */
static int64_t draw_edges_for_cliques(int64_t vertices, int64_t most_edges, struct rng *rng)
{
    int64_t chosen = 2;
    uint64_t divisors = 0;
    for (int64_t size = 2; size <= vertices && edges_in_cliques(vertices, size) <= most_edges; size++)
        if (vertices % size == 0 && rng_one_in(rng, ++divisors))
            chosen = size;
    return edges_in_cliques(vertices, chosen);
}

static int64_t draw_edge_count(struct generator *generator, const struct sequence_item *graph,
                               struct range range, int64_t size)
{
    const struct request *request = &generator->request;
    int64_t vertices;
    if (!expression_evaluate(graph->vertices, generator->walk.names, 0, &vertices, generator->walk.error))
        return range.low;
    const struct range possible = graph_edge_range(graph->flags, vertices);
    range = (struct range){range_clamp(range, possible.low), range_clamp(range, possible.high)};
    range.high = range_clamp(range, MAX(request->size, ENOUGH_VALUES));
    if (request->cap)
        range.high = range_clamp(range, request->cap);
    vertices = range_clamp((struct range){0, MAX_INPUT_VALUES}, vertices);

    if (generator->recipe.twist == TWIST_DENSE)
        return range_clamp(range, vertices * (vertices - draw_slack(generator, 1)));
    if (generator->recipe.twist == TWIST_CLIQUES)
        return range_clamp(range, draw_edges_for_cliques(vertices, range.high, &generator->rng));
    if (generator->recipe.twist == TWIST_SPARSE)
        return range_clamp(range,
                           rng_in(&generator->rng, (struct range){vertices / 2, vertices + vertices / 8}));
    if (generator->recipe.tree)
        return range_clamp(range, vertices - 1 + draw_slack(generator, 2));
    return draw_up_to(generator, range, request->is_exact ? size : MAX(size, 2 * vertices));
}

/* A graph can be dense only if its vertices are few enough for its edges. */
static int64_t most_for_dense(const struct format *format, const struct item *graph)
{
    const struct expression *bound = format->names[graph->low->name].item->high;
    if (bound->operation == OP_MIN)
        bound = expression_is_constant(bound->left) ? bound->left : bound->right;
    const int64_t edges = MIN(expression_value_or(bound, NULL, 0, ENOUGH_VALUES), ENOUGH_VALUES);
    int64_t vertices = 1;
    while (vertices * (vertices + 1) / 2 <= edges)
        vertices++;
    return vertices;
}

/* The size that each of so many test cases can have. */
static int64_t room_among_tests(const struct walk *walk, const struct item *partner, int64_t tests)
{
    int64_t room = expression_value_or(partner->high, NULL, 0, INT64_MAX);
    for (int i = 0; i < walk->format->total_count; i++)
        if (name_of(walk->format, partner)->in_totals >> i & 1)
            room = total_largest_size(walk->format, &walk->format->totals[i], room,
                                      walk->totals.limit[i] / MAX(tests, 1));
    return room;
}

/* A condition that only nudges the partner, as one of parity does, takes no room from it. */
static int64_t room_under_conditions(struct walk *walk, const struct item *partner, struct range range)
{
    enum { NUDGE = 8 };
    int64_t most = range.high;
    if (!conditions_meet(walk->format, partner, walk->names, range, &most))
        return INT64_MIN;
    return !partner->is_dimension || (wide_int)range.high - most <= NUDGE ? INT64_MAX : most;
}

/* The most that the item's partner could be, if the item were `value`. */
static int64_t room_for_partner(struct generator *generator, const struct item *item, int64_t value)
{
    struct walk *walk = &generator->walk;
    const struct name *name = name_of(walk->format, item);
    const struct item *partner = name->partner;
    walk->names[item->name] = value; /* the walk is about to set it anyway */
    if (name->coupling == COUPLING_BOUND)
        return expression_value_or(partner->high, walk->names, 0, INT64_MAX);
    if (name->coupling == COUPLING_TOTAL)
        return room_among_tests(walk, partner, value);

    names_set_least(walk->format, walk->names, item->name + 1, partner->name - 1);
    const struct range range = item_bounds(partner, walk->names, (struct range){0, INT64_MAX});
    if (range.low > range.high)
        return INT64_MIN;
    if (name->coupling == COUPLING_TERM)
        return dimension_within_totals(generator, partner, range).high;
    return room_under_conditions(walk, partner, range);
}

/* Which of two dimensions gets the size, where they cannot both have it. */
enum favour { FAVOUR_LATER, FAVOUR_BOTH, FAVOUR_EARLIER };

/* Most often the later: one test case with the largest n is the classic worst case. */
static enum favour draw_favour(struct generator *generator)
{
    static const enum favour choices[] = {FAVOUR_LATER, FAVOUR_LATER, FAVOUR_BOTH, FAVOUR_EARLIER};
    if (generator->recipe.grid)
        return FAVOUR_BOTH;
    if (generator->recipe.pattern == PATTERN_UNIFORM)
        return FAVOUR_LATER;
    return choices[rng_below(&generator->rng, COUNT(choices))];
}

/* The most that the item can be, up to `size`, and leave its partner its share. */
static int64_t leave_room(struct generator *generator, const struct item *item, struct range range,
                          int64_t size)
{
    const struct item *partner = name_of(generator->walk.format, item)->partner;
    int64_t wanted = size;
    const enum favour favour =
        dimension_is_named(generator, partner, &wanted) ? FAVOUR_LATER : draw_favour(generator);
    range = (struct range){range_clamp(range, 1), range_clamp(range, size)};
    const int64_t most_room = room_for_partner(generator, item, range.low);
    wanted = MIN(wanted, most_room);
    while (favour != FAVOUR_EARLIER && range.low < range.high) {
        const int64_t middle = range.high - (range.high - range.low) / 2;
        const int64_t share = favour == FAVOUR_BOTH ? MIN(middle, wanted) : wanted;
        if (room_for_partner(generator, item, middle) >= share)
            range.low = middle;
        else
            range.high = middle - 1;
    }
    return range.high;
}

/* The size that was asked for may be impossible. Each attempt looks further from it. */
static int64_t draw_astray(struct generator *generator, struct range range, int64_t size)
{
    const wide_int reach = (wide_int)1 << MIN(generator->attempt / 8, 20);
    range.high = range_clamp(range, MAX(size, range.low + reach - 1));
    if (rng_one_in(&generator->rng, 2))
        return range_clamp(range, range.high >> MIN(generator->attempt / 4, 62));
    return rng_one_in(&generator->rng, 2) ? range.high : rng_skewed(&generator->rng, range);
}

static int64_t draw_for_size(struct generator *generator, const struct item *item, struct range range)
{
    const struct walk *walk = &generator->walk;
    const struct name *name = name_of(walk->format, item);
    int64_t size = generator->request.size;
    if (generator->attempt == 0 || rng_one_in(&generator->rng, 2))
        range.low = range_clamp(range, 0); /* a count is seldom meant to be negative */
    int64_t wish;
    if (wish_for_number(generator, item, range, &wish))
        return wish;
    if (name->edges_of)
        return draw_edge_count(generator, &name->edges_of->sequence, range, size);
    if (generator_has_enough(generator))
        return range.low;
    if (name->vertices_of && generator->recipe.twist == TWIST_DENSE && !generator->request.is_exact)
        size = MIN(size, most_for_dense(walk->format, name->vertices_of));
    if (name->partner)
        size = leave_room(generator, item, range, size);
    if (generator->attempt < FAITHFUL_ATTEMPTS && !generator->is_retry)
        return draw_up_to(generator, range, size);
    return draw_astray(generator, range, size);
}

int64_t dimension_draw(struct generator *generator, const struct item *item, struct range range)
{
    struct walk *walk = &generator->walk;
    int64_t value;
    range = coupling_cap(walk->format, item, range);
    if (dimension_is_named(generator, item, &value)) {
        value = range_clamp(range, value);
    } else {
        range = dimension_within_totals(generator, item, range);
        value = draw_for_size(generator, item, range);
    }
    conditions_meet(walk->format, item, walk->names, range, &value);
    return value;
}
