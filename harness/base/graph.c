#include "harness/base/graph.h"

#include "harness/base/bounds.h"

struct range graph_edge_range(unsigned flags, int64_t vertices)
{
    const int64_t n = range_clamp((struct range){0, MAX_INPUT_VALUES}, vertices);
    const int64_t spanning = MAX(n - 1, 0);
    const int64_t least_for_an_edge = graph_allows_loops(flags) ? 1 : 2;
    const int64_t loops = graph_allows_loops(flags) ? n : 0;
    struct range edges = {flags & GRAPH_CONNECTED ? spanning : 0, n * spanning / 2 + loops};
    if (graph_is_forest(flags))
        edges.high = spanning;
    else if ((flags & GRAPH_PARALLEL) && n >= least_for_an_edge)
        edges.high = INT64_MAX;
    else if (graph_allows_both_ways(flags))
        edges.high = n * spanning + loops;
    return edges;
}

uint64_t graph_edge_key(unsigned flags, int64_t from, int64_t to)
{
    if (flags & GRAPH_DIRECTED)
        return (uint64_t)from << 32 | (uint64_t)to;
    return (uint64_t)MIN(from, to) << 32 | (uint64_t)MAX(from, to);
}

int32_t graph_root_of(int32_t *leaders, int32_t vertex)
{
    while (leaders[vertex] > 0) {
        if (leaders[leaders[vertex]] > 0)
            leaders[vertex] = leaders[leaders[vertex]];
        vertex = leaders[vertex];
    }
    return vertex;
}

/* The smaller part goes under the larger, which keeps paths short. */
bool graph_unite(int32_t *leaders, int32_t a, int32_t b)
{
    a = graph_root_of(leaders, a);
    b = graph_root_of(leaders, b);
    if (a == b)
        return false;
    const int32_t larger = leaders[a] < leaders[b] ? a : b;
    const int32_t smaller = larger == a ? b : a;
    leaders[larger] += leaders[smaller] - 1;
    leaders[smaller] = larger;
    return true;
}
