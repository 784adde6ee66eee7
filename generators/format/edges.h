/* The edges of random trees and graphs. */
#pragma once

#include "harness/support/rng.h"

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

/* `count` must be within rules_edge_range(). Labels count from 1 and are shuffled, as is the order of the
 * edges. Linear in vertices and edges. The caller frees the result. */
struct edge *edges_draw(enum layout layout, unsigned flags, uint32_t vertices, size_t count, struct rng *rng);
