/* The inputs that contestants break each other's programs with, as plain arrays.
 *
 * Nothing here knows of formats or validators. Each shape takes any size, keeps within the bounds that it
 * is given, runs in about linear time, and is a function of its arguments and the generator's state. Where
 * the bounds leave no room for the trick, it gives the nearest thing that fits. */
#pragma once

#include "harness/base/graph.h"
#include "harness/base/plane.h"
#include "harness/base/rng.h"

/* Sequences of integers. Each fills `count` values within `range`, which is not empty. */
typedef void sequence_shape(int64_t *values, size_t count, struct range range, struct rng *rng);

sequence_shape shape_hash_cpp;        /* one bucket of libstdc++'s unordered containers */
sequence_shape shape_hash_sums;       /* the same for the prefix sums */
sequence_shape shape_hash_dict;       /* one long probe sequence of CPython's dict */
sequence_shape shape_hash_set;        /* the same for its set */
sequence_shape shape_hash_mask;       /* multiples of a power of two, for tables that keep the low bits */
sequence_shape shape_organ_pipe;      /* rising, then falling */
sequence_shape shape_middle_pivot;    /* against quicksort in place, with the middle element as its pivot */
sequence_shape shape_median_of_three; /* against the median of the first, the middle and the last */
sequence_shape shape_primes;          /* the largest primes */
sequence_shape shape_composites;      /* the numbers with the most divisors */
sequence_shape shape_squares;         /* the largest squares, and their neighbours */

/* Replaces each value that came before with one that did not. The range must have room for them all. */
void shape_make_distinct(int64_t *values, size_t count, struct range range);

/* Words. Each fills `length` letters, from 0 to `alphabet` - 1. `ordinal` numbers the words of one input
 * from 0, so that they can differ in the way that does the harm. */
typedef void word_shape(int64_t *letters, size_t length, int64_t alphabet, uint64_t ordinal);

word_shape shape_thue_morse;   /* odd and even ordinals have one polynomial hash modulo 2^64 */
word_shape shape_fibonacci;    /* the most borders and repeats */
word_shape shape_long_period;  /* one block, of about the square root of the length, over and over */
word_shape shape_last_differs; /* aaa...ab, so that comparisons fail as late as they can */

/* Blocks of a Thue-Morse word that start at multiples of this, and are as long, all have one hash. */
enum { THUE_MORSE_BLOCK = 1024 };

/* Mazes. Each fills `walls` row by row, and has at least one cell. The first cell is open. Returns the
 * index of an open cell that is a long walk from it. */
typedef size_t grid_shape(bool *walls, size_t rows, size_t columns, struct rng *rng);

grid_shape shape_serpentine; /* one corridor, back and forth, to the last cell */
grid_shape shape_spiral;     /* one corridor to the centre; the wall is as long, so either may be walked */
grid_shape shape_maze;       /* random corridors with dead ends and no loops */

/* Points. Each fills `count` of them, at least one, within the box. They are distinct where there is room. */
struct box {
    struct range x, y;
};

typedef void point_shape(struct point *points, size_t count, struct box box, struct rng *rng);

point_shape shape_in_line;          /* all of them, or all but one */
point_shape shape_nearly_in_line;   /* far apart, but any three make a triangle of tiny area or none */
point_shape shape_on_circle;        /* exactly, if a circle in the box has so many */
point_shape shape_convex;           /* strictly, and counter-clockwise, given plane_side_for_convex() */
point_shape shape_no_three_in_line; /* given a prime from `count` to one more than the side */

/* Of the largest square in the box that is within MAX_COORDINATE. */
int64_t box_side(struct box box);

/* Trees, rooted at vertex 0. Each gives the parent of a vertex from 1 on, which is a lower vertex. */
typedef uint32_t tree_shape(uint32_t vertex, uint32_t vertices, struct rng *rng);

tree_shape shape_random_tree; /* each parent is any lower vertex */
tree_shape shape_path;
tree_shape shape_star;
tree_shape shape_caterpillar; /* a path, with leaves along it */
tree_shape shape_binary;
tree_shape shape_broom;  /* a path, with a star at its far end */
tree_shape shape_spider; /* as many legs as each leg is long */

/* Weighted graphs, for searches from the first vertex to the last. */
struct edge {
    uint32_t from, to; /* from 0 */
    int64_t weight;
};

struct graph_bounds {
    uint32_t vertices;
    size_t edges;
    struct range weights;
    unsigned flags; /* of graph.h. Unless it is connected, vertices are left out if the edges are too few for
                       all */
    /* For edges_draw(): */
    bool is_rooted; /* a tree's edges lead away from the first vertex */
    bool must_rise; /* each edge goes from the lower label to the higher */
};

/* Each fills exactly `bounds.edges` edges, with no loop or repeat, and shuffles them and their labels. It
 * returns false, and fills nothing, if there are more edges than pairs of vertices, or too few to connect
 * them as asked. */
typedef bool graph_shape(struct edge *edges, struct graph_bounds bounds, struct rng *rng);

graph_shape shape_thin_grid; /* against Bellman-Ford with a queue */
graph_shape shape_hub;       /* against Dijkstra that does not skip stale entries */
graph_shape shape_diamonds;  /* exponentially many shortest paths */

/* How many edges for each vertex these graphs need to do their harm. */
static inline int64_t shape_edges_per_vertex(unsigned flags)
{
    return flags & GRAPH_DIRECTED ? 3 : 2;
}
