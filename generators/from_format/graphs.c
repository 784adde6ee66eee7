/* Plans the edges of a tree or a graph. A list of pairs or of parents is one too, for a recipe that is aimed
 * at it. */
#include "generators/from_format/generator.h"

#include "generators/shapes/edges.h"
#include "harness/inputs/format/conditions.h"

/* Whether the second of a pair must be greater than the first. */
static bool pairs_must_rise(struct walk *walk, const struct item *list)
{
    const struct item *from = list->sequence.body;
    if (list->sequence.vertices)
        return list->sequence.flags & FLAG_ORDERED;
    if (from->name == NO_NAME)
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
    const struct targets *targets = &generator->targets;
    struct walk *walk = &generator->walk;
    if (!targets->edge_count)
        return generator->request.size;
    walk->names[targets->vertex_count->name] = most_of(generator, targets->vertex_count);
    const int64_t edges = comes_first(targets->edge_count, targets->vertex_count)
                              ? walk->names[targets->edge_count->name]
                              : most_of(generator, targets->edge_count);
    const int64_t edges_per_vertex =
        generator->recipe.tree ? 1 : shape_edges_per_vertex(flags_of(walk, targets->edges));
    return MIN(edges / edges_per_vertex + 1, generator->request.size);
}

bool graphs_wish_for_count(struct generator *generator, const struct item *item, int64_t *value)
{
    const struct targets *targets = &generator->targets;
    if (item == targets->vertex_count) {
        *value = wish_for_vertices(generator);
        return true;
    }
    if (!targets->vertex_count || !comes_first(targets->vertex_count, item))
        return false;
    const int64_t vertices = MAX(generator->walk.names[targets->vertex_count->name], 1);
    *value = vertices - 1;
    if (generator->recipe.graph)
        *value = MAX(*value, MIN(generator->request.size, graph_edge_range(0, vertices).high));
    return true;
}

/* Plain pairs are among no more vertices than they can join. */
static struct graph_bounds find_bounds(struct walk *walk, const struct sequence *sequence,
                                       int64_t first_label)
{
    const struct item *list = sequence->item;
    struct graph_bounds bounds = {.vertices = (uint32_t)sequence->vertices,
                                  .edges = (size_t)sequence->count.low,
                                  .weights = {1, 1},
                                  .flags = flags_of(walk, list),
                                  .must_rise = pairs_must_rise(walk, list)};
    if (!list->sequence.vertices) {
        const wide_int last_label = expression_value_or(list->sequence.body->next->high, walk->names, 0, 0);
        bounds.vertices =
            (uint32_t)range_clamp((struct range){0, sequence->count.low + 1}, last_label - first_label + 1);
    }
    return bounds;
}

static void plan_edges(struct generator *generator, const struct sequence *sequence,
                       const struct recipe *recipe, int64_t first_label)
{
    const struct sequence_item *list = &sequence->item->sequence;
    const struct item *weight = recipe->graph ? weight_of_edges(sequence->item) : NULL;
    struct graph_bounds bounds = find_bounds(&generator->walk, sequence, first_label);
    if (weight && !walk_range(&generator->walk, weight, &bounds.weights))
        bounds.weights = (struct range){1, 1}; /* the walk will fail there too */
    g_autofree struct edge *edges = edges_draw(recipe, bounds, &generator->rng);
    if (!edges)
        return;
    int64_t *from =
        generator_plan(generator, item_first_end(sequence->item), bounds.edges, list->vertices != NULL);
    int64_t *to =
        generator_plan(generator, item_first_end(sequence->item)->next, bounds.edges, list->vertices != NULL);
    int64_t *weights = weight ? generator_plan(generator, weight, bounds.edges, false) : NULL;
    for (size_t i = 0; i < bounds.edges; i++) {
        from[i] = first_label + edges[i].from;
        to[i] = first_label + edges[i].to;
        if (weights)
            weights[i] = edges[i].weight;
    }
}

void graphs_plan(struct generator *generator, const struct sequence *sequence)
{
    const struct item *item = sequence->item;
    const struct recipe *recipe = generator->is_aimed ? generator_aim(generator) : &generator->recipe;
    const bool is_target = item == generator->targets.edges && recipe_shapes_edges(generator_aim(generator));
    if (!item->sequence.vertices && !is_target)
        return;
    const struct item *first = item_first_end(item);
    const int64_t first_label = expression_value_or(first->low, NULL, 0, 0);
    const uint32_t count = (uint32_t)sequence->count.low;
    if (is_target && generator->targets.edge_form == EDGES_PARENTS)
        fill_parents(recipe, first_label, generator_plan(generator, first, count, false), count,
                     &generator->rng);
    else
        plan_edges(generator, sequence, recipe, first_label);
}
