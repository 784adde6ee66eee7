/* What those who check graphs and those who make them must agree on. */
#pragma once

#include "harness/base/base.h"

/* With none of these, a graph is undirected, and has no loop and no edge twice. */
enum graph_flag {
    GRAPH_DIRECTED = 1 << 0,
    GRAPH_CONNECTED = 1 << 1, /* whichever way the edges point */
    GRAPH_ACYCLIC = 1 << 2,
    GRAPH_LOOPS = 1 << 3,    /* an edge may join a vertex to itself */
    GRAPH_PARALLEL = 1 << 4, /* an edge may come twice */
    GRAPH_MULTI = GRAPH_LOOPS | GRAPH_PARALLEL,
    GRAPH_TREE = GRAPH_CONNECTED | GRAPH_ACYCLIC,
};

static inline bool graph_is_forest(unsigned flags)
{
    return (flags & GRAPH_ACYCLIC) && !(flags & GRAPH_DIRECTED);
}

static inline bool graph_allows_loops(unsigned flags)
{
    return (flags & GRAPH_LOOPS) && !(flags & GRAPH_ACYCLIC);
}

/* Whether the edges from a to b and from b to a are two edges that may both be there. */
static inline bool graph_allows_both_ways(unsigned flags)
{
    return (flags & GRAPH_DIRECTED) && !(flags & GRAPH_ACYCLIC);
}

/* How many edges a graph with these flags can have. */
struct range graph_edge_range(unsigned flags, int64_t vertices);

/* A key that two edges share exactly if they join the same vertices. */
uint64_t graph_edge_key(unsigned flags, int64_t from, int64_t to);

/* Union-find over vertices that count from 1. Each entry of `leaders` starts as 0. It holds the vertex's
 * leader, or for a root, 1 minus the size of its part. */
int32_t graph_root_of(int32_t *leaders, int32_t vertex);

/* Returns false if the two were in one part already. */
bool graph_unite(int32_t *leaders, int32_t a, int32_t b);
