/* Edges are first drawn from a lower vertex to a higher one, counting from 0, which can make no cycle.
 * Only then are they turned round, where the flags allow, and relabelled. */
#include "generators/format/edges.h"

#include "harness/format/rules.h"

struct graph {
    unsigned flags;
    uint32_t vertices;
    struct edge *edges;
    size_t count, wanted;
    struct set seen;
    struct rng *rng;
};

static uint32_t draw_vertex(const struct graph *graph, uint32_t bound)
{
    return (uint32_t)rng_below(graph->rng, bound);
}

static bool may_point_back(const struct graph *graph)
{
    return (graph->flags & FLAG_DIRECTED) && !(graph->flags & FLAG_ACYCLIC);
}

/* Every labelled tree is as likely as any other: this decodes a random Prüfer sequence. */
static void draw_uniform_tree(const struct graph *graph, struct edge *tree)
{
    const uint32_t n = graph->vertices;
    uint32_t *code = g_malloc0_n(n, sizeof *code);
    uint32_t *mentions = g_malloc0_n(n, sizeof *mentions);
    for (uint32_t i = 0; i + 1 < n; i++)
        mentions[code[i] = i + 2 < n ? draw_vertex(graph, n) : n - 1]++;
    for (uint32_t i = 0, scanned = 0, freed = n; i + 1 < n; i++) {
        uint32_t leaf = freed;
        if (leaf == n) {
            while (mentions[scanned] > 0)
                scanned++;
            leaf = scanned++;
        }
        tree[i] = (struct edge){MIN(leaf, code[i]), MAX(leaf, code[i])};
        freed = --mentions[code[i]] == 0 && code[i] < scanned ? code[i] : n;
    }
    free(mentions);
    free(code);
}

static uint32_t parent_of(const struct graph *graph, enum layout layout, uint32_t vertex)
{
    const uint32_t spine = (graph->vertices + 1) / 2;
    switch (layout) {
    case LAYOUT_PATH:
        return vertex - 1;
    case LAYOUT_STAR:
        return 0;
    case LAYOUT_CATERPILLAR:
        return vertex < spine ? vertex - 1 : draw_vertex(graph, spine);
    default:
        return (vertex - 1) / 2;
    }
}

/* As much of a spanning tree as the graph has edges for. */
static void draw_tree(struct graph *graph, enum layout layout)
{
    struct edge *tree = g_malloc0_n(graph->vertices, sizeof *tree);
    if (layout == LAYOUT_UNIFORM || layout > LAYOUT_BINARY)
        draw_uniform_tree(graph, tree);
    else
        for (uint32_t vertex = 1; vertex < graph->vertices; vertex++)
            tree[vertex - 1] = (struct edge){parent_of(graph, layout, vertex), vertex};
    if (graph->wanted + 1 < graph->vertices)
        rng_shuffle(graph->rng, tree, graph->vertices - 1, sizeof *tree);
    for (; graph->count < graph->wanted && graph->count + 1 < graph->vertices; graph->count++) {
        const struct edge edge = tree[graph->count];
        const bool turn = may_point_back(graph) && layout == LAYOUT_UNIFORM && rng_one_in(graph->rng, 2);
        graph->edges[graph->count] = turn ? (struct edge){edge.to, edge.from} : edge;
    }
    free(tree);
}

static bool is_new(struct graph *graph, struct edge edge)
{
    if (edge.from == edge.to)
        return (graph->flags & FLAG_MULTI) && !(graph->flags & FLAG_ACYCLIC);
    return (graph->flags & FLAG_MULTI) ||
           set_add(&graph->seen, rules_edge_key(graph->flags, edge.from, edge.to));
}

static void draw_by_rejection(struct graph *graph)
{
    while (graph->count < graph->wanted) {
        const uint32_t a = draw_vertex(graph, graph->vertices);
        const uint32_t b = draw_vertex(graph, graph->vertices);
        const struct edge edge =
            may_point_back(graph) ? (struct edge){a, b} : (struct edge){MIN(a, b), MAX(a, b)};
        if (is_new(graph, edge))
            graph->edges[graph->count++] = edge;
    }
}

/* Rejection would take too long to find the last few edges, so this visits every pair once. */
static void draw_by_selection(struct graph *graph, uint64_t possible)
{
    uint64_t unvisited = possible - graph->count;
    for (uint32_t a = 0; a < graph->vertices; a++)
        for (uint32_t b = may_point_back(graph) ? 0 : a + 1; b < graph->vertices; b++)
            if (a != b && !set_contains(&graph->seen, rules_edge_key(graph->flags, a, b)) &&
                rng_below(graph->rng, unvisited--) < graph->wanted - graph->count)
                graph->edges[graph->count++] = (struct edge){a, b};
}

static void relabel(const struct graph *graph)
{
    uint32_t *labels = g_malloc0_n(graph->vertices, sizeof *labels);
    for (uint32_t vertex = 0; vertex < graph->vertices; vertex++)
        labels[vertex] = vertex + 1;
    /* Programs root a tree at vertex 1, so now and then that stays at the path's end, or the star's centre.
     */
    const uint32_t fixed = graph->vertices > 0 && rng_one_in(graph->rng, 3);
    rng_shuffle(graph->rng, labels + fixed, graph->vertices - fixed, sizeof *labels);
    for (struct edge *edge = graph->edges; edge < graph->edges + graph->count; edge++) {
        const bool turn = !(graph->flags & FLAG_DIRECTED) && rng_one_in(graph->rng, 2);
        *edge = (struct edge){labels[turn ? edge->to : edge->from], labels[turn ? edge->from : edge->to]};
    }
    rng_shuffle(graph->rng, graph->edges, graph->count, sizeof *graph->edges);
    free(labels);
}

struct edge *edges_draw(enum layout layout, unsigned flags, uint32_t vertices, size_t count, struct rng *rng)
{
    struct graph graph = {flags, vertices, g_malloc0_n(count, sizeof *graph.edges), .wanted = count,
                          .rng = rng};
    const bool is_forest = (flags & FLAG_ACYCLIC) && !(flags & FLAG_DIRECTED);
    if ((flags & FLAG_CONNECTED) || is_forest || (layout >= LAYOUT_PATH && layout <= LAYOUT_BINARY))
        draw_tree(&graph, layout);
    for (size_t i = 0; i < graph.count && graph.count < count; i++)
        is_new(&graph, graph.edges[i]);
    const uint64_t possible = (uint64_t)rules_edge_range(flags, vertices).high;
    if (graph.count < count && count > possible / 2)
        draw_by_selection(&graph, possible);
    draw_by_rejection(&graph);
    relabel(&graph);
    set_free(&graph.seen);
    return graph.edges;
}
