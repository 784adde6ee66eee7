/* The edges of random trees and graphs. */
#pragma once

#include "generators/shapes/shapes.h"
#include "harness/support/graph.h"

/* The order is fixed: a seed's layout is drawn by its number. */
enum layout {
    LAYOUT_UNIFORM,
    LAYOUT_PATH,
    LAYOUT_STAR,
    LAYOUT_CATERPILLAR,
    LAYOUT_BINARY,
    LAYOUT_SPARSE,
    LAYOUT_DENSE,
    LAYOUT_MIXED, /* each input draws one of the others */
};

struct edge {
    uint32_t from, to;
};

/* `flags` are those of graph.h, and `count` is within graph_edge_range(). Labels count from 1 and are
 * shuffled, as is the order of the edges. Linear in vertices and edges. The caller frees the result. */
struct edge *edges_draw(enum layout layout, unsigned flags, uint32_t vertices, size_t count, struct rng *rng);

/* The same, around a tree of this shape whose root is vertex 1. */
struct edge *edges_draw_rooted(tree_shape *shape, unsigned flags, uint32_t vertices, size_t count,
                               struct rng *rng);
