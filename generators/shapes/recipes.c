#include "generators/shapes/recipes.h"

#include <math.h>

#define VALUES(kind, also) .needs = TRAIT_VALUES | (also), .pattern = PATTERN_##kind
#define EDGES(trait) .needs = (trait), .pattern = PATTERN_MIXED
#define WEIGHTED_GRAPH (TRAIT_CYCLES | TRAIT_WEIGHTS)

const struct recipe recipes[] = {
    [RECIPE_RANDOM] = {"random", "uniform values; uniform trees and graphs", .weight = 2},
    [RECIPE_MIXED] = {"mixed", "each part follows a pattern of its own", .weight = 8,
                      .pattern = PATTERN_MIXED},
    {"small", "values no larger than the size", TRAIT_NUMBERS | TRAIT_DIMENSIONS, .weight = 4,
     .has_small_values = true},
    {"tiny", "values from a tiny range, so with many ties", VALUES(TINY, 0), .weight = 4},
    {"equal", "all values equal", VALUES(EQUAL, TRAIT_ORDER), .weight = 1},
    {"minimum", "every value at its lower bound", VALUES(MINIMUM, 0), .weight = 1},
    {"maximum", "every value at its upper bound", VALUES(MAXIMUM, 0), .weight = 1},
    {"extremes", "the bounds, their neighbours, and zero", VALUES(EXTREMES, 0), .weight = 2},
    {"negative", "negative values only", VALUES(NEGATIVE, TRAIT_NEGATIVES), .weight = 1},
    {"magnitudes", "values of every number of digits", VALUES(MAGNITUDES, 0), .weight = 2},
    {"sorted", "rising values", VALUES(SORTED, TRAIT_ORDER), .weight = 1},
    {"reversed", "falling values", VALUES(REVERSED, TRAIT_ORDER), .weight = 1},
    {"periodic", "two or three values in turn", VALUES(PERIODIC, TRAIT_ORDER), .weight = 1},
    {"outlier", "all values equal but one, at any position", VALUES(OUTLIER, TRAIT_ORDER), .weight = 1},

    {"path", "a path, with shuffled labels", EDGES(TRAIT_EDGES), .weight = 2, .tree = shape_path},
    {"star", "one vertex joined to all the others", EDGES(TRAIT_EDGES), .weight = 1, .tree = shape_star},
    {"caterpillar", "a path with leaves along it", EDGES(TRAIT_EDGES), .weight = 2,
     .tree = shape_caterpillar},
    {"binary", "a complete binary tree", EDGES(TRAIT_EDGES), .weight = 1, .tree = shape_binary},
    {"sparse", "about as many edges as vertices", EDGES(TRAIT_EDGE_COUNT), .weight = 2,
     .twist = TWIST_SPARSE},
    {"dense", "as many edges for each vertex as can be", EDGES(TRAIT_EDGE_COUNT), .weight = 2,
     .twist = TWIST_DENSE},
    {"cliques", "separate groups, in each of which all are joined", EDGES(TRAIT_EDGE_COUNT), .weight = 2,
     .twist = TWIST_CLIQUES},

    {"in-line", "points on one line, or all but one", TRAIT_POINTS, .weight = 1, .points = shape_in_line},
    {"nearly-parallel", "points far apart, and so nearly in line that floating point cannot tell",
     TRAIT_POINTS, .weight = 1, .points = shape_nearly_in_line},
    {"on-circle", "points on one circle", TRAIT_POINTS, .weight = 1, .points = shape_on_circle},
    {"convex", "the corners of a convex polygon, in order", TRAIT_POINTS, .weight = 1,
     .points = shape_convex},

    {"constants", "values and counts near the numbers in the solutions' sources", .weight = 3,
     .twist = TWIST_CONSTANTS},
    {"collision", "words with one hash, for a base and a modulus in the solutions' sources",
     TRAIT_HASHED_WORDS, .weight = 2, .twist = TWIST_COLLISION},

    /* The hacks. A search that is short of time tries them in order, so the likeliest to do harm come first.
     */
    {"many-tests", "the most test cases, each as large as the total allows", TRAIT_TESTS,
     .twist = TWIST_MANY_TESTS},
    {"chain", "the path 1, 2, 3 and so on, with its edges in order", TRAIT_EDGES, .tree = shape_path,
     .twist = TWIST_IN_ORDER},
    {"hub", "a hub that keeps coming nearer, against stale entries in Dijkstra", WEIGHTED_GRAPH,
     .graph = shape_hub},
    {"thin-grid", "a long thin grid, against Bellman-Ford with a queue", WEIGHTED_GRAPH,
     .graph = shape_thin_grid},
    {"thue-morse", "words whose hashes modulo 2^64 collide", TRAIT_LONG_WORDS, .word = shape_thue_morse},
    {"last-differs", "words of one letter but for their ends", TRAIT_LONG_WORDS, .word = shape_last_differs},
    {"serpentine", "a maze of one corridor, back and forth", TRAIT_MAZE, .grid = shape_serpentine},
    {"hash-cpp", "keys that share a bucket of C++'s unordered containers", TRAIT_KEYS,
     .sequence = shape_hash_cpp},
    {"hash-dict", "keys that collide in Python's dict", TRAIT_KEYS, .sequence = shape_hash_dict},
    {"hash-set", "keys that collide in Python's set", TRAIT_KEYS, .sequence = shape_hash_set},
    {"organ-pipe", "values that rise and then fall", TRAIT_UNSORTED, .sequence = shape_organ_pipe},
    {"median-of-three", "the worst order for a median-of-three pivot", TRAIT_UNSORTED,
     .sequence = shape_median_of_three},
    {"hash-sums", "values whose prefix sums share such a bucket", TRAIT_KEYS, .sequence = shape_hash_sums},
    {"middle-pivot", "the worst order for quicksort with a middle pivot", TRAIT_UNSORTED,
     .sequence = shape_middle_pivot},
    {"primes", "the largest primes", TRAIT_WIDE_INTEGERS, .sequence = shape_primes},
    {"composites", "the numbers with the most divisors", TRAIT_WIDE_INTEGERS, .sequence = shape_composites},
    {"broom", "a path from the root, with a star at its end", TRAIT_EDGES, .tree = shape_broom},
    {"diamonds", "a graph with exponentially many shortest paths", TRAIT_CYCLES, .graph = shape_diamonds},
    {"spiral", "a maze of one corridor, round to the centre", TRAIT_MAZE, .grid = shape_spiral},
    {"maze", "a random maze with no loops", TRAIT_MAZE, .grid = shape_maze},
    {"fibonacci", "Fibonacci words, which are full of repeats", TRAIT_LONG_WORDS, .word = shape_fibonacci},
    {"long-period", "words that repeat one long block", TRAIT_LONG_WORDS, .word = shape_long_period},
    {"hash-mask", "keys with the same low bits", TRAIT_KEYS, .sequence = shape_hash_mask},
    {"squares", "large squares and their neighbours", TRAIT_WIDE_INTEGERS, .sequence = shape_squares},
    {"spider", "many long paths from the root", TRAIT_EDGES, .tree = shape_spider},
    {"serpentine-swapped", "the same corridor, with the other letter as the wall", TRAIT_UNCLEAR_WALLS,
     .grid = shape_serpentine, .twist = TWIST_SWAPPED},
    {"long-ranges", "ranges that span nearly everything", TRAIT_RANGES, .twist = TWIST_LONG_RANGES},
    {"even-split", "a total split evenly over some large test cases", TRAIT_TESTS, .twist = TWIST_EVEN_SPLIT},
    {.name = NULL},
};

struct family recipe_family(const struct recipe *recipe)
{
    return (struct family){.name = recipe->name,
                           .summary = recipe->summary,
                           .weight = MAX(recipe->weight, 1),
                           .is_hack = recipe_is_hack(recipe),
                           .reads_constants = recipe_reads_constants(recipe),
                           .data = recipe};
}

struct recipe recipe_settle(const struct recipe *recipe, struct rng *rng)
{
    struct recipe settled = *recipe;
    settled.has_small_values |= recipe->pattern == PATTERN_MIXED && rng_one_in(rng, 4);
    if (recipe->pattern == PATTERN_UNIFORM || recipe_shapes_edges(recipe) || rng_one_in(rng, 2))
        return settled;
    uint64_t seen = 0;
    for (const struct recipe *other = recipes; other->weight > 0; other++) {
        if (recipe_shapes_edges(other) && rng_one_in(rng, ++seen)) {
            settled.tree = other->tree;
            settled.twist = other->twist;
        }
    }
    return settled;
}

int64_t recipe_test_count(const struct recipe *recipe, int64_t most)
{
    if (recipe->twist == TWIST_EVEN_SPLIT)
        return MAX((int64_t)sqrt((double)MAX(most, 0)), MIN(most, 2));
    return recipe->twist == TWIST_MANY_TESTS ? most : 0;
}
