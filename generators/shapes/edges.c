/* Edges are first drawn from a lower vertex to a higher one, counting from 0, which can make no cycle.
 * Only then are they turned round, where the flags allow, and relabelled. */
#include "generators/shapes/edges.h"

#include "harness/base/hash.h"

#include <glib.h>

struct graph {
    unsigned flags;
    uint32_t vertices;
    struct edge *edges;
    size_t count, wanted;
    struct set seen;
    struct rng *rng;
};

static uint32_t draw_vertex(const struct graph *graph)
{
    return (uint32_t)rng_below(graph->rng, graph->vertices);
}

static struct edge rising_edge(uint32_t a, uint32_t b)
{
    return (struct edge){.from = MIN(a, b), .to = MAX(a, b)};
}

static struct edge reversed(struct edge edge)
{
    return (struct edge){edge.to, edge.from, edge.weight};
}

/* Every labelled tree is as likely as any other: this decodes a random Prüfer sequence. */
static void draw_uniform_tree(const struct graph *graph, struct edge *tree)
{
    const uint32_t n = graph->vertices;
    g_autofree uint32_t *code = g_new0(uint32_t, n);
    g_autofree uint32_t *mentions = g_new0(uint32_t, n);
    for (uint32_t i = 0; i + 1 < n; i++) {
        code[i] = i + 2 < n ? draw_vertex(graph) : n - 1;
        mentions[code[i]]++;
    }
    /* The least leaf is the next that the scan finds, unless the last step made one behind the scan. */
    uint32_t scanned = 0;
    bool has_leaf_behind = false;
    for (uint32_t i = 0; i + 1 < n; i++) {
        while (!has_leaf_behind && mentions[scanned] > 0)
            scanned++;
        const uint32_t leaf = has_leaf_behind ? code[i - 1] : scanned++;
        tree[i] = rising_edge(leaf, code[i]);
        mentions[code[i]]--;
        has_leaf_behind = mentions[code[i]] == 0 && code[i] < scanned;
    }
}

/* As much of a spanning tree as the graph has edges for. With no shape, it is uniform. */
static void draw_tree(struct graph *graph, tree_shape *shape, bool reverses_edges)
{
    g_autofree struct edge *tree = g_new0(struct edge, graph->vertices);
    if (shape)
        for (uint32_t vertex = 1; vertex < graph->vertices; vertex++)
            tree[vertex - 1] =
                (struct edge){.from = shape(vertex, graph->vertices, graph->rng), .to = vertex};
    else
        draw_uniform_tree(graph, tree);
    if (graph->wanted + 1 < graph->vertices)
        rng_shuffle(graph->rng, tree, graph->vertices - 1, sizeof *tree);
    for (; graph->count < graph->wanted && graph->count + 1 < graph->vertices; graph->count++) {
        const struct edge edge = tree[graph->count];
        graph->edges[graph->count] = reverses_edges && rng_one_in(graph->rng, 2) ? reversed(edge) : edge;
    }
}

int64_t edges_in_cliques(int64_t vertices, int64_t size)
{
    const int64_t rest = vertices % size;
    return vertices / size * (size * (size - 1) / 2) + rest * (rest - 1) / 2;
}

/* They are as small as the edges allow. The last few are smaller still, to use up what is left. */
static void draw_cliques(struct graph *graph)
{
    uint32_t size = 1;
    while (size < graph->vertices && (size_t)edges_in_cliques(graph->vertices, size) < graph->wanted)
        size++;
    for (uint32_t first = 0, vertex = 1; vertex < graph->vertices; vertex++) {
        if (vertex - first == size || graph->count + (vertex - first) > graph->wanted)
            first = vertex;
        for (uint32_t other = first; other < vertex; other++)
            graph->edges[graph->count++] = rising_edge(other, vertex);
    }
}

/* Returns false if the flags forbid the edge. */
static bool claim_edge(struct graph *graph, struct edge edge)
{
    if (edge.from == edge.to && !graph_allows_loops(graph->flags))
        return false;
    if (graph->flags & GRAPH_PARALLEL)
        return true;
    return set_add(&graph->seen, graph_edge_key(graph->flags, edge.from, edge.to));
}

static void draw_by_rejection(struct graph *graph)
{
    while (graph->count < graph->wanted) {
        const uint32_t a = draw_vertex(graph);
        const uint32_t b = draw_vertex(graph);
        const struct edge edge =
            graph_allows_both_ways(graph->flags) ? (struct edge){.from = a, .to = b} : rising_edge(a, b);
        if (claim_edge(graph, edge))
            graph->edges[graph->count++] = edge;
    }
}

/* Rejection would take too long to find the last few edges, so this visits every pair once. */
static void draw_by_selection(struct graph *graph, uint64_t possible)
{
    uint64_t unvisited = possible - graph->count;
    for (uint32_t a = 0; a < graph->vertices; a++) {
        for (uint32_t b = graph_allows_both_ways(graph->flags) ? 0 : a; b < graph->vertices; b++) {
            if ((a == b && !graph_allows_loops(graph->flags)) ||
                set_contains(&graph->seen, graph_edge_key(graph->flags, a, b)))
                continue;
            if (rng_below(graph->rng, unvisited) < graph->wanted - graph->count)
                graph->edges[graph->count++] = (struct edge){.from = a, .to = b};
            unvisited--;
        }
    }
}

static void draw_other_edges(struct graph *graph)
{
    if (graph->count == graph->wanted)
        return;
    for (size_t i = 0; i < graph->count; i++)
        claim_edge(graph, graph->edges[i]);
    const uint64_t possible = (uint64_t)graph_edge_range(graph->flags, graph->vertices).high;
    if (graph->wanted > possible / 2)
        draw_by_selection(graph, possible);
    draw_by_rejection(graph);
    set_free(&graph->seen);
}

static void relabel(const struct graph *graph, bool keeps_root)
{
    g_autofree uint32_t *labels = g_new(uint32_t, graph->vertices + 1);
    for (uint32_t vertex = 0; vertex < graph->vertices; vertex++)
        labels[vertex] = vertex;
    const uint32_t kept = keeps_root && graph->vertices > 0 ? 1 : 0;
    rng_shuffle(graph->rng, labels + kept, graph->vertices - kept, sizeof *labels);
    for (size_t i = 0; i < graph->count; i++) {
        const struct edge edge = {.from = labels[graph->edges[i].from], .to = labels[graph->edges[i].to]};
        const bool is_reversed = !(graph->flags & GRAPH_DIRECTED) && rng_one_in(graph->rng, 2);
        graph->edges[i] = is_reversed ? reversed(edge) : edge;
    }
    rng_shuffle(graph->rng, graph->edges, graph->count, sizeof *graph->edges);
}

/* A tree if the recipe or the flags ask for one, and random edges for the rest. */
static void draw_around_tree(const struct recipe *recipe, struct graph_bounds bounds, struct edge *edges,
                             struct rng *rng)
{
    struct graph graph = {.flags = bounds.flags,
                          .vertices = bounds.vertices,
                          .edges = edges,
                          .wanted = bounds.edges,
                          .rng = rng};
    tree_shape *shape = !recipe->tree && bounds.is_rooted ? shape_random_tree : recipe->tree;
    if (shape || (bounds.flags & GRAPH_CONNECTED) || graph_is_forest(bounds.flags))
        draw_tree(&graph, shape, !shape && graph_allows_both_ways(bounds.flags));
    else if (recipe->twist == TWIST_CLIQUES)
        draw_cliques(&graph);
    draw_other_edges(&graph);
    /* Programs root a tree at the first vertex, so that often stays the path's end or the star's centre. */
    relabel(&graph, bounds.is_rooted || recipe_is_hack(recipe) || rng_one_in(rng, 3));
    for (size_t i = 0; i < bounds.edges && recipe->graph; i++)
        edges[i].weight = rng_in(rng, bounds.weights);
}

struct edge *edges_draw(const struct recipe *recipe, struct graph_bounds bounds, struct rng *rng)
{
    if (!range_holds(graph_edge_range(bounds.flags, bounds.vertices), (int64_t)bounds.edges))
        return NULL;
    struct edge *edges = g_new0(struct edge, bounds.edges + 1);
    if (recipe->twist == TWIST_IN_ORDER && bounds.edges < bounds.vertices) {
        for (uint32_t i = 0; i < bounds.edges; i++)
            edges[i] = (struct edge){.from = i, .to = i + 1};
    } else if (!recipe->graph || graph_is_forest(bounds.flags) || !recipe->graph(edges, bounds, rng)) {
        draw_around_tree(recipe, bounds, edges, rng);
    }
    for (size_t i = 0; i < bounds.edges && bounds.must_rise; i++)
        if (edges[i].from > edges[i].to)
            edges[i] = reversed(edges[i]);
    return edges;
}
