#include "generators/shapes/shapes.h"

const struct hack hacks[] = {
    {"hash-cpp", "keys that share a bucket of C++'s unordered containers", .sequence = shape_hash_cpp},
    {"hash-dict", "keys that collide in Python's dict", .sequence = shape_hash_dict},
    {"hash-set", "keys that collide in Python's set", .sequence = shape_hash_set},
    {"hash-mask", "keys with the same low bits", .sequence = shape_hash_mask},
    {"organ-pipe", "values that rise and then fall", .sequence = shape_organ_pipe},
    {"middle-pivot", "the worst order for quicksort with a middle pivot", .sequence = shape_middle_pivot},
    {"median-of-three", "the worst order for a median-of-three pivot", .sequence = shape_median_of_three},
    {"primes", "the largest primes", .sequence = shape_primes},
    {"composites", "the numbers with the most divisors", .sequence = shape_composites},
    {"squares", "large squares and their neighbours", .sequence = shape_squares},
    {"thue-morse", "words whose hashes modulo 2^64 collide", .word = shape_thue_morse},
    {"fibonacci", "Fibonacci words, which are full of repeats", .word = shape_fibonacci},
    {"long-period", "words that repeat one long block", .word = shape_long_period},
    {"last-differs", "words of one letter but for their ends", .word = shape_last_differs},
    {"serpentine", "a maze of one corridor, back and forth", .grid = shape_serpentine},
    {"spiral", "a maze of one corridor, round to the centre", .grid = shape_spiral},
    {"maze", "a random maze with no loops", .grid = shape_maze},
    {"broom", "a path from the root, with a star at its end", .tree = shape_broom},
    {"spider", "many long paths from the root", .tree = shape_spider},
    {"thin-grid", "a long thin grid, against Bellman-Ford with a queue", .graph = shape_thin_grid},
    {"hub", "a hub that keeps coming nearer, against stale entries in Dijkstra", .graph = shape_hub},
    {"diamonds", "a graph with exponentially many shortest paths", .graph = shape_diamonds},
};

const size_t hack_count = COUNT(hacks);
