/* Gives a tree, a graph, a list of pairs or a list of parents the shape of a hack. */
#include "generators/from_format/hacks.h"

#include "harness/format/conditions.h"

/* Whether the second of a pair must be greater than the first. */
static bool pairs_must_rise(struct walk *walk, const struct item *list)
{
    const struct item *from = list->sequence.body;
    if (list->sequence.vertices || from->name == NO_NAME)
        return false;
    walk->names[from->name] = 2;
    return expression_mentions(from->next->low, from->name) ||
           !conditions_hold(walk->format, from->next, walk->names, 1);
}

/* Plain pairs may be read either way, and a directed shape does its harm both ways. */
static unsigned flags_of(struct walk *walk, const struct item *list)
{
    if (list->sequence.vertices)
        return list->sequence.flags;
    return pairs_must_rise(walk, list) ? 0 : GRAPH_DIRECTED;
}

/* The most that a dimension could be, if it is not drawn yet. */
static int64_t most_of(const struct generator *generator, const struct item *item)
{
    const int64_t size = generator->request.size;
    return range_clamp(item_bounds(item, generator->walk.names, (struct range){0, size}), size);
}

static bool comes_first(const struct item *one, const struct item *other)
{
    return one->id < other->id;
}

/* So few vertices that the edges suffice for the shape. */
static int64_t wish_for_vertices(struct generator *generator)
{
    const struct outline *outline = &generator->outline;
    struct walk *walk = &generator->walk;
    if (!outline->edge_count)
        return generator->request.size;
    walk->names[outline->vertex_count->name] = most_of(generator, outline->vertex_count);
    const int64_t edges = comes_first(outline->edge_count, outline->vertex_count)
                              ? walk->names[outline->edge_count->name]
                              : most_of(generator, outline->edge_count);
    const bool is_directed = flags_of(walk, outline->edges) & GRAPH_DIRECTED;
    const int64_t edges_per_vertex = generator->hack->tree ? 1 : shape_edges_per_vertex(is_directed);
    return MIN(edges / edges_per_vertex + 1, generator->request.size);
}

bool hack_graph_size(struct generator *generator, const struct item *item, int64_t *value)
{
    const struct outline *outline = &generator->outline;
    if (item == outline->vertex_count) {
        *value = wish_for_vertices(generator);
        return true;
    }
    if (!outline->vertex_count || !comes_first(outline->vertex_count, item))
        return false;
    const int64_t vertices = MAX(generator->walk.names[outline->vertex_count->name], 1);
    *value = vertices - 1;
    if (generator->hack->graph)
        *value = MAX(*value, MIN(generator->request.size, graph_edge_range(0, vertices).high));
    return true;
}

static void plan_parents(struct generator *generator, const struct sequence *sequence)
{
    const struct item *parent = sequence->item->sequence.body;
    const uint32_t count = (uint32_t)sequence->count.low;
    const int64_t root = expression_value_or(parent->low, NULL, 0, 0);
    int64_t *parents = column_begin(generator, parent, count, false);
    for (uint32_t vertex = 1; vertex <= count; vertex++)
        parents[vertex - 1] = root + generator->hack->tree(vertex, count + 1, &generator->rng);
}

/* A sequence of edges, however the format says it. */
struct edge_list {
    unsigned flags;
    uint32_t vertices;
    size_t count;
    int64_t first_label;
};

static struct edge *draw_tree(struct generator *generator, const struct edge_list *list)
{
    if (generator->hack == &hack_chain && list->count < list->vertices) {
        struct edge *edges = g_new(struct edge, list->count);
        for (uint32_t i = 0; i < list->count; i++)
            edges[i] = (struct edge){.from = i + 1, .to = i + 2};
        return edges;
    }
    if ((int64_t)list->count > graph_edge_range(list->flags, list->vertices).high)
        return NULL;
    return edges_draw_rooted(generator->hack->tree, list->flags, list->vertices, list->count,
                             &generator->rng);
}

/* Plans the weights too. */
static struct edge *draw_graph(struct generator *generator, const struct edge_list *list)
{
    const struct item *weight = generator->outline.weight;
    struct graph_bounds bounds = {.vertices = list->vertices,
                                  .edges = list->count,
                                  .weights = {1, 1},
                                  .is_directed = list->flags & GRAPH_DIRECTED,
                                  .is_acyclic = list->flags & GRAPH_ACYCLIC,
                                  .is_connected = list->flags & GRAPH_CONNECTED};
    if (weight && !walk_range(&generator->walk, weight, &bounds.weights))
        return NULL;
    g_autofree struct weighted_edge *weighted = g_new(struct weighted_edge, list->count);
    if (!generator->hack->graph(weighted, bounds, &generator->rng))
        return NULL;
    struct edge *edges = g_new(struct edge, list->count);
    int64_t *weights = weight ? column_begin(generator, weight, list->count, false) : NULL;
    for (size_t i = 0; i < list->count; i++) {
        edges[i] = (struct edge){.from = weighted[i].from + 1, .to = weighted[i].to + 1};
        if (weights)
            weights[i] = weighted[i].weight;
    }
    return edges;
}

static struct edge_list describe(struct walk *walk, const struct sequence *sequence)
{
    const struct item *from = sequence->item->sequence.body;
    struct edge_list list = {.flags = flags_of(walk, sequence->item),
                             .vertices = (uint32_t)sequence->vertices,
                             .count = (size_t)sequence->count.low,
                             .first_label = expression_value_or(from->low, NULL, 0, 1)};
    if (!sequence->item->sequence.vertices) {
        const wide_int last_label = expression_value_or(from->next->high, walk->names, 0, 0);
        const struct range reachable = {0, sequence->count.low + 1};
        list.vertices = (uint32_t)range_clamp(reachable, last_label - list.first_label + 1);
    }
    return list;
}

void hack_plan_edges(struct generator *generator, const struct sequence *sequence)
{
    const struct item *item = sequence->item;
    const bool is_another_tree = generator->hack->tree && item->sequence.vertices;
    if (item != generator->outline.edges && !is_another_tree)
        return;
    if (generator->outline.edge_form == EDGES_PARENTS) {
        plan_parents(generator, sequence);
        return;
    }
    const struct edge_list list = describe(&generator->walk, sequence);
    struct edge *edges = generator->hack->tree ? draw_tree(generator, &list) : draw_graph(generator, &list);
    if (!edges)
        return;
    if (pairs_must_rise(&generator->walk, item))
        for (size_t i = 0; i < list.count; i++)
            edges[i] = (struct edge){MIN(edges[i].from, edges[i].to), MAX(edges[i].from, edges[i].to)};
    columns_plan_edges(generator, sequence, edges, list.first_label);
    g_free(edges);
}
