/* Graphs on which searches for shortest paths are slow.
 *
 * Each shape is built on vertices in its own order, from the source at 0 to the target last. It spends
 * one edge on reaching each vertex, and the spare edges on its trick. Edges that are left over are heavy,
 * and join near vertices, so that they open no shortcut. */
#include "generators/shapes/shapes.h"

#include "harness/base/hash.h"

#include <glib.h>

struct builder {
    struct graph_bounds bounds;
    struct edge *edges;
    size_t count;
    uint32_t used; /* vertices in the shape */
    size_t spare;  /* edges that are not needed to reach them */
    int64_t light; /* the least weight, but above 0 if it can be */
    struct set joined;
    struct rng *rng;
};

static void add_edge(struct builder *builder, uint32_t from, uint32_t to, int64_t weight)
{
    if (set_add(&builder->joined, graph_edge_key(GRAPH_DIRECTED, from, to)))
        builder->edges[builder->count++] = (struct edge){from, to, weight};
}

static void add_spare_edge(struct builder *builder, uint32_t from, uint32_t to, int64_t weight)
{
    if (builder->spare == 0)
        return;
    builder->spare--;
    add_edge(builder, from, to, weight);
}

/* Rails with random weights run along the grid, and light rungs across. A path with more rungs is often
 * shorter, but a queue finds it later, and then has to correct all that lies beyond. */
static void build_thin_grid(struct builder *builder)
{
    enum { RAILS = 10 };
    const struct range rail_weights = {builder->light, builder->bounds.weights.high};
    for (uint32_t vertex = 1; vertex < builder->used; vertex++) {
        const bool has_rung = vertex % RAILS != 0;
        if (has_rung)
            add_edge(builder, vertex - 1, vertex, builder->light);
        else
            add_edge(builder, vertex - RAILS, vertex, rng_in(builder->rng, rail_weights));
        if (has_rung && vertex > RAILS)
            add_spare_edge(builder, vertex - RAILS, vertex, rng_in(builder->rng, rail_weights));
        if (has_rung && (builder->bounds.flags & GRAPH_DIRECTED))
            add_spare_edge(builder, vertex, vertex - 1, builder->light);
    }
}

/* Each vertex of a light chain offers the hub a way that is shorter than the one before. */
static void join_chain_to_hub(struct builder *builder, uint32_t chain, uint32_t hub, wide_int step)
{
    const struct graph_bounds *bounds = &builder->bounds;
    add_edge(builder, chain - 1, hub, builder->light);
    for (uint32_t vertex = 0; vertex + 1 < chain; vertex++)
        add_spare_edge(builder, vertex, hub, (int64_t)(builder->light + (chain - 1 - vertex) * step));
    if (graph_allows_both_ways(bounds->flags))
        for (uint32_t vertex = 0; vertex < chain; vertex++)
            add_spare_edge(builder, hub, vertex, bounds->weights.high);
}

/* A hub is queued once for each vertex of the chain, and all its edges are scanned each time. They lead back
 * into the chain, and to the vertices that are left. Where edges abound, there are several hubs. */
static void build_hub(struct builder *builder)
{
    const uint32_t used = builder->used;
    const int64_t heavy = builder->bounds.weights.high;
    const size_t edges_per_hub = (size_t)used * (builder->bounds.flags & GRAPH_DIRECTED ? 2 : 1);
    const uint32_t hubs = (uint32_t)MAX(MIN(builder->spare / edges_per_hub, used / 4), 1);
    const wide_int step = (wide_int)MAX(builder->light, 0) + 1;
    const wide_int improvements = MIN(((wide_int)heavy - builder->light) / step, (wide_int)builder->spare);
    const uint32_t longest_chain = builder->bounds.flags & GRAPH_ACYCLIC ? used / 2 : MAX(used - hubs - 1, 1);
    const uint32_t chain = (uint32_t)MIN(improvements + 1, longest_chain);
    for (uint32_t vertex = 1; vertex < chain; vertex++)
        add_edge(builder, vertex - 1, vertex, builder->light);
    for (uint32_t leaf = chain + hubs; leaf < used; leaf++)
        add_edge(builder, chain, leaf, heavy);
    join_chain_to_hub(builder, chain, chain, step);
    for (uint32_t hub = chain + 1; hub < chain + hubs; hub++) {
        join_chain_to_hub(builder, chain, hub, step);
        for (uint32_t leaf = chain + hubs; leaf < used; leaf++)
            add_spare_edge(builder, hub, leaf, heavy);
    }
}

/* Layers of two, with each vertex joined to both of the layer before. */
static void build_diamonds(struct builder *builder)
{
    for (uint32_t vertex = 1; vertex < builder->used; vertex++) {
        const uint32_t before = (vertex - 1) / 2 * 2;
        add_edge(builder, before, vertex, builder->light);
        if (before > 0)
            add_spare_edge(builder, before - 1, vertex, builder->light);
    }
}

static void add_leftover_edges(struct builder *builder)
{
    const struct graph_bounds *bounds = &builder->bounds;
    for (uint32_t distance = 1; builder->count < bounds->edges; distance++)
        for (uint32_t to = distance; to < builder->used && builder->count < bounds->edges; to++)
            add_edge(builder, to - distance, to, bounds->weights.high);
}

/* The source stays first, and the target becomes the last of all the vertices. */
static void shuffle(const struct builder *builder)
{
    const uint32_t vertices = builder->bounds.vertices;
    g_autofree uint32_t *labels = g_new(uint32_t, vertices);
    for (uint32_t vertex = 0; vertex < vertices; vertex++)
        labels[vertex] = vertex;
    const bool labels_give_direction = builder->bounds.must_rise && (builder->bounds.flags & GRAPH_DIRECTED);
    if (!labels_give_direction)
        rng_shuffle(builder->rng, labels + 1, vertices - 2, sizeof *labels);
    labels[builder->used - 1] = vertices - 1;
    for (size_t i = 0; i < builder->count; i++) {
        struct edge *edge = &builder->edges[i];
        const uint32_t from = labels[edge->from];
        const uint32_t to = labels[edge->to];
        const bool is_reversed = !(builder->bounds.flags & GRAPH_DIRECTED) && rng_one_in(builder->rng, 2);
        edge->from = is_reversed ? to : from;
        edge->to = is_reversed ? from : to;
    }
    rng_shuffle(builder->rng, builder->edges, builder->count, sizeof *builder->edges);
}

static size_t pairs_of(size_t vertices)
{
    return vertices * (vertices - 1) / 2;
}

static uint32_t vertices_to_use(struct graph_bounds bounds)
{
    if (bounds.flags & GRAPH_CONNECTED)
        return bounds.vertices;
    size_t used = bounds.edges / (size_t)shape_edges_per_vertex(bounds.flags) + 1;
    while (pairs_of(used) < bounds.edges)
        used++;
    return (uint32_t)MIN(used, bounds.vertices);
}

static bool build(void (*shape)(struct builder *), struct edge *edges, struct graph_bounds bounds,
                  struct rng *rng)
{
    if (bounds.edges > pairs_of(bounds.vertices) ||
        ((bounds.flags & GRAPH_CONNECTED) && bounds.edges + 1 < bounds.vertices))
        return false;
    if (bounds.edges == 0)
        return true;
    struct builder builder = {.bounds = bounds,
                              .edges = edges,
                              .used = vertices_to_use(bounds),
                              .light = range_clamp(bounds.weights, 1),
                              .rng = rng};
    builder.spare = bounds.edges - (builder.used - 1);
    shape(&builder);
    add_leftover_edges(&builder);
    shuffle(&builder);
    set_free(&builder.joined);
    return true;
}

/* With rungs that point one way, all paths to a vertex have as many edges. The hub harms a queue too. */
bool shape_thin_grid(struct edge *edges, struct graph_bounds bounds, struct rng *rng)
{
    return build(bounds.flags & GRAPH_ACYCLIC ? build_hub : build_thin_grid, edges, bounds, rng);
}

bool shape_hub(struct edge *edges, struct graph_bounds bounds, struct rng *rng)
{
    return build(build_hub, edges, bounds, rng);
}

bool shape_diamonds(struct edge *edges, struct graph_bounds bounds, struct rng *rng)
{
    return build(build_diamonds, edges, bounds, rng);
}
