/* The edges of trees and graphs. */
#pragma once

#include "generators/shapes/recipes.h"

/* Vertices count from 0. Their labels are shuffled, as is the order of the edges. The edges have weights if
 * the recipe has a graph's shape. Linear in vertices and edges. Returns NULL if there cannot be so many
 * edges, and otherwise the caller frees them. */
struct edge *edges_draw(const struct recipe *recipe, struct graph_bounds bounds, struct rng *rng);

/* How many edges there are if the vertices form cliques of that size, and one of the rest. */
int64_t edges_in_cliques(int64_t vertices, int64_t size);
