/* Fills a column together with its partner: as points, intervals or the edges of a graph. */
#include "generators/validator/column.h"

enum { MOST_VERTICES = 4000000, VERTICES_PER_EDGE = 16 };

struct pair {
    struct read *first, *second;
};

struct pairs {
    struct column *column;
    struct pair *items;
    size_t count;
    struct range labels; /* that either end may have */
};

/* A read pairs with the partner's read shortly before it. A site may be its own partner. */
static void find_pairs(struct pairs *pairs)
{
    enum { REACH = 4 };
    const struct column *column = pairs->column;
    const bool is_own_partner = column->rule->partner == column->site;
    for (size_t i = is_own_partner ? 1 : 0; i < column->length; i += is_own_partner ? 2 : 1) {
        const size_t position = column->positions[i];
        for (size_t back = 1; back <= MIN(position, REACH); back++) {
            struct read *first = read_at(column->trace, position - back);
            if (first->site == column->rule->partner) {
                pairs->items[pairs->count++] = (struct pair){first, column_at(column, i)};
                break;
            }
        }
    }
}

static void resize(const struct pairs *pairs, int64_t count)
{
    struct column column = *pairs->column;
    column.length = pairs->count;
    column_resize(&column, count);
}

static wide_int width(struct range range)
{
    return (wide_int)range.high - range.low + 1;
}

static bool claim(struct set *seen, struct pair pair)
{
    const int64_t point[] = {pair.first->value, pair.second->value};
    return set_add(seen, hash_bytes(0, point, sizeof point));
}

/* Keeps each point that is new. In place of the others come random ones, and when few are left, the next
 * in order. */
static void fill_points(struct pairs *pairs)
{
    enum { RANDOM_TRIES = 8 };
    const struct range across = pairs->items[0].first->range;
    const struct range down = pairs->items[0].second->range;
    const wide_int room = MIN(width(across), INT32_MAX) * MIN(width(down), INT32_MAX);
    if (room < (wide_int)pairs->count)
        resize(pairs, (int64_t)room);
    struct set seen = {0};
    wide_int next = 0;
    for (const struct pair *pair = pairs->items; pair < pairs->items + pairs->count; pair++) {
        for (int tries = 0; !claim(&seen, *pair) && next < room; tries++) {
            if (tries < RANDOM_TRIES) {
                pair->first->value = rng_in(&pairs->column->rng, across);
                pair->second->value = rng_in(&pairs->column->rng, down);
            } else {
                pair->first->value = (int64_t)(across.low + next % width(across));
                pair->second->value = (int64_t)(down.low + next / width(across));
                next++;
            }
        }
    }
    set_free(&seen);
}

static void fill_intervals(struct pairs *pairs)
{
    struct column *column = pairs->column;
    const size_t count = (size_t)MIN((wide_int)pairs->count, width(pairs->labels) / 2);
    if (count < pairs->count)
        resize(pairs, (int64_t)count);
    if (count == 0)
        return;
    g_autofree int64_t *ends = g_new(int64_t, 2 * count);
    const struct array_bounds bounds = {2 * count, pairs->labels, ARRAY_SORTED | ARRAY_DISTINCT};
    fill_array(NULL, column->spread, bounds, ends, &column->rng);
    for (size_t i = 0; i < count; i++) {
        pairs->items[i].first->value = ends[2 * i];
        pairs->items[i].second->value = ends[2 * i + 1];
    }
}

/* Graphs */

/* Asks for fewer vertices from the next replay on, if a count shortly before the edges gives their number. */
static void lower_vertices(const struct pairs *pairs, int64_t vertices)
{
    enum { REACH = 4 };
    const struct column *column = pairs->column;
    const size_t after = column->count ? (size_t)(column->count - read_at(column->trace, 0)) : 0;
    for (size_t back = 1; back <= MIN(after, REACH); back++) {
        struct read *read = read_at(column->trace, after - back);
        if (outline_has(&column->model->outline, read->site, DIMENSION_COUNT) &&
            read->value == width(pairs->labels) && vertices < read->value) {
            read->value = range_clamp(read->range, vertices);
            return;
        }
    }
}

/* The number that follows an edge on its line, or NULL. */
static struct read *weight_of(const struct pairs *pairs, struct pair edge)
{
    const struct trace *trace = pairs->column->trace;
    struct read *next = edge.second + 1;
    if (edge.second == read_at(trace, trace_length(trace) - 1) || (next->flags & READ_STARTS_LINE))
        return NULL;
    return read_is_number(trace, next) ? next : NULL;
}

/* Some recipes want fewer vertices for so many edges. */
static int64_t wanted_vertices(const struct pairs *pairs, int64_t vertices)
{
    enum { FEWEST_FOR_A_SHAPE = 8 };
    const struct column *column = pairs->column;
    const unsigned flags = column->rule->graph_flags;
    const int64_t edges = (int64_t)pairs->count;
    if (column->order.recipe->graph && !graph_is_forest(flags))
        return MAX(edges / shape_edges_per_vertex(flags), FEWEST_FOR_A_SHAPE);
    if (column->order.recipe->twist != TWIST_DENSE)
        return vertices;
    int64_t fewest = 1;
    while (fewest < vertices && graph_edge_range(flags, fewest).high < edges)
        fewest++;
    return fewest;
}

static void fill_edges(struct pairs *pairs)
{
    struct column *column = pairs->column;
    const uint32_t vertices = (uint32_t)MIN(width(pairs->labels), MOST_VERTICES);
    const struct range possible = graph_edge_range(column->rule->graph_flags, vertices);
    if (!range_holds(possible, (int64_t)pairs->count)) {
        const int64_t wanted = range_clamp(possible, (int64_t)pairs->count);
        resize(pairs, wanted);
        if (wanted > (int64_t)pairs->count && column->count && column->count->value < wanted)
            lower_vertices(pairs, column->count->value + 1);
        return;
    }
    lower_vertices(pairs, wanted_vertices(pairs, vertices));
    /* Drawing takes time for each vertex, so a few edges among very many use evenly spaced labels. */
    const uint32_t stride = (uint32_t)MAX(vertices / (VERTICES_PER_EDGE * pairs->count), 1);
    const bool is_reversed = column->rule->arrangement == ARRANGE_EDGES_TO_ROOT;
    const struct pair sample = pairs->items[0];
    const struct read *first_weight = weight_of(pairs, sample);
    const struct graph_bounds bounds = {
        .vertices = vertices / stride,
        .edges = pairs->count,
        .weights = first_weight ? first_weight->range : (struct range){1, 1},
        .flags = column->rule->graph_flags,
        .is_rooted = column->rule->arrangement != ARRANGE_EDGES,
        .must_rise =
            sample.second->range.low > sample.first->range.low && !is_reversed, /* as in readInt(u + 1, n) */
    };
    g_autofree struct edge *edges = edges_draw(column->order.recipe, bounds, &column->rng);
    for (size_t i = 0; i < pairs->count && edges; i++) {
        const struct pair pair = pairs->items[i];
        pair.first->value = pairs->labels.low + (int64_t)(is_reversed ? edges[i].to : edges[i].from) * stride;
        pair.second->value =
            pairs->labels.low + (int64_t)(is_reversed ? edges[i].from : edges[i].to) * stride;
        if (column->order.recipe->graph && weight_of(pairs, pair))
            weight_of(pairs, pair)->value = edges[i].weight;
    }
}

static void fill_shape_of_points(struct column *column)
{
    g_autofree struct point *points = g_new(struct point, column->length);
    const struct range range = column_narrow(column, column->range);
    column->order.recipe->points(points, column->length, (struct box){range, range}, &column->rng);
    for (size_t i = 0; i < column->length; i++) {
        struct read *y = column_at(column, i);
        if (column->positions[i] == 0 || !read_is_number(column->trace, y - 1))
            continue;
        y[-1].value = range_clamp(y[-1].range, points[i].x);
        y->value = range_clamp(y->range, points[i].y);
    }
}

void column_fill_pairs(struct column *column)
{
    const enum arrangement arrangement = column->rule->arrangement;
    if (column->order.recipe->points && (column->model->point_sites & site_bit(column->site))) {
        fill_shape_of_points(column);
        if (arrangement != ARRANGE_POINTS)
            return;
    }
    if (arrangement != ARRANGE_POINTS && arrangement != ARRANGE_INTERVALS && !rule_makes_edges(column->rule))
        return;
    g_autoptr(GArray) storage = g_array_sized_new(FALSE, FALSE, sizeof(struct pair), (guint)column->length);
    struct pair *items = &g_array_index(storage, struct pair, 0);
    struct pairs pairs = {.column = column, .items = items};
    find_pairs(&pairs);
    if (pairs.count == 0)
        return;
    pairs.labels.low = MIN(items[0].first->range.low, items[0].second->range.low);
    pairs.labels.high = MAX(items[0].first->range.high, items[0].second->range.high);
    if (arrangement == ARRANGE_POINTS)
        fill_points(&pairs);
    else if (arrangement == ARRANGE_INTERVALS)
        fill_intervals(&pairs);
    else
        fill_edges(&pairs);
}
