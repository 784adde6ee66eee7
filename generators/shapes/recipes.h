/* The one table of families. A format and a validator each say what their inputs have, and are given the
 * recipes that need no more. */
#pragma once

#include "generators/shapes/patterns.h"
#include "harness/judge/problem/family.h"

/* With fewer values, letters or rows than this, there is no room for a trick. */
enum { LEAST_ROOM = 16 };

enum trait {
    TRAIT_VALUES = 1 << 0,  /* numbers or letters, other than counts and vertices */
    TRAIT_NUMBERS = 1 << 1, /* such numbers */
    TRAIT_NEGATIVES = 1 << 2,
    TRAIT_DIMENSIONS = 1 << 3,
    TRAIT_ORDER = 1 << 4,         /* anything that comes many times */
    TRAIT_WIDE_INTEGERS = 1 << 5, /* even one will do */
    TRAIT_KEYS = 1 << 6,          /* many of those */
    TRAIT_UNSORTED = 1 << 7,      /* many numbers that may come in any order */
    TRAIT_RANGES = 1 << 8,        /* pairs such as l and r */
    TRAIT_LONG_WORDS = 1 << 9,
    TRAIT_MAZE = 1 << 10,
    TRAIT_UNCLEAR_WALLS = 1 << 11,
    TRAIT_EDGES = 1 << 12,      /* or parents */
    TRAIT_EDGE_COUNT = 1 << 13, /* which can be more or less for as many vertices */
    TRAIT_CYCLES = 1 << 14,
    TRAIT_WEIGHTS = 1 << 15,
    TRAIT_TESTS = 1 << 16,        /* among which a total is shared */
    TRAIT_POINTS = 1 << 17,       /* pairs of numbers with the same wide bounds */
    TRAIT_HASHED_WORDS = 1 << 18, /* words with no rule, and long enough to collide */
};

/* What a recipe asks for that is no pattern and no shape. */
enum twist {
    TWIST_NONE,
    TWIST_SPARSE,
    TWIST_DENSE,
    TWIST_CLIQUES,
    TWIST_IN_ORDER, /* vertices and edges are not shuffled */
    TWIST_SWAPPED,  /* the walls of a maze are open, and its corridors walls */
    TWIST_LONG_RANGES,
    TWIST_MANY_TESTS,
    TWIST_EVEN_SPLIT,
    TWIST_CONSTANTS, /* values and counts are near the constants */
    TWIST_COLLISION, /* words collide in a hash whose base and modulus are among those */
};

/* What a family asks for. It has one of the shapes at most, and what that leaves open follows the pattern. */
struct recipe {
    const char *name, *summary;
    unsigned needs;  /* traits */
    unsigned weight; /* its share of the random search; 0 for a hack */
    enum pattern pattern;
    bool has_small_values; /* they grow with the size */
    enum twist twist;
    sequence_shape *sequence;
    word_shape *word;
    grid_shape *grid;
    point_shape *points;
    tree_shape *tree;
    graph_shape *graph;
    const struct constants *constants; /* from the request; NULL in the table */
};

/* They begin with these two. A recipe with no name ends them. */
extern const struct recipe recipes[];
enum { RECIPE_RANDOM, RECIPE_MIXED };

static inline bool recipe_is_hack(const struct recipe *recipe)
{
    return recipe->name && recipe->weight == 0;
}

static inline bool recipe_reads_constants(const struct recipe *recipe)
{
    return recipe->twist == TWIST_CONSTANTS || recipe->twist == TWIST_COLLISION;
}

static inline bool recipe_shapes_edges(const struct recipe *recipe)
{
    return recipe->tree || recipe->graph || recipe->twist == TWIST_SPARSE || recipe->twist == TWIST_DENSE ||
           recipe->twist == TWIST_CLIQUES;
}

/* Its family, which has the recipe as its data. The front end adds the function that draws. */
struct family recipe_family(const struct recipe *recipe);

/* The recipe for one input. One that is about values leaves the edges to chance, which is taken here. */
struct recipe recipe_settle(const struct recipe *recipe, struct rng *rng);

/* How many test cases it wants where there can be `most`; or 0 if it has no wish. */
int64_t recipe_test_count(const struct recipe *recipe, int64_t most);
