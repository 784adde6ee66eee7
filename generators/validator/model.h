/* All that has been learnt about a validator, when its problem was opened. Drawing only reads it. */
#pragma once

#include "generators/shapes/edges.h"
#include "generators/shapes/fill.h"
#include "harness/base/hash.h"
#include "harness/base/words.h"
#include "harness/inputs/validator/outline.h"

/* How the values of a column are arranged. A column is the reads of one site under one count. */
enum arrangement {
    ARRANGE_FREELY,
    ARRANGE_DISTINCT,
    ARRANGE_DISTINCT_IN_LINE,
    ARRANGE_DISTINCT_IN_INPUT,
    ARRANGE_SORTED,
    ARRANGE_RISING,
    ARRANGE_REVERSED,
    ARRANGE_FALLING,
    ARRANGE_SMALL,             /* so that sums and products stay low */
    ARRANGE_PARENTS,           /* of the vertices of a tree, from the second on */
    ARRANGE_PARENTS_WITH_ROOT, /* the same, after the lowest value for the root */
    ARRANGE_SYMMETRIC,         /* a square matrix, with the value nearest to 0 on its diagonal */
    ARRANGE_COPIES,            /* of the partner's values */
    ARRANGE_SHUFFLED,          /* the partner's values, each once */
    /* In pairs with the partner: */
    ARRANGE_POINTS,    /* no pair twice */
    ARRANGE_INTERVALS, /* each after the last */
    ARRANGE_EDGES,
    ARRANGE_EDGES_FROM_ROOT,
    ARRANGE_EDGES_TO_ROOT,
    /* For words: */
    ARRANGE_SAMPLE_WORDS,
    ARRANGE_LITERAL_WORDS, /* that the validator's source compares with */
    ARRANGE_NUMERALS,
    ARRANGE_DECIMALS,
    ARRANGE_BRACKETS,
};

/* The latest value of a site, or the length of its word, plus an offset. With no site, the offset alone. */
struct bound {
    bool is_set, has_site;
    uint8_t site;
    int64_t offset;
};

/* What a site's values keep to, so that the validator's checks hold. All zeros ask for nothing. */
struct rule {
    enum arrangement arrangement;
    unsigned graph_flags;
    struct bound least, most, except;
    int64_t step, residue;         /* if `step` is not 0, value % step is `residue` */
    int lowest_once, highest_once; /* how many values at each end of the range a column has exactly once */
    struct bound total;            /* the most that a column may add up to, */
    bool is_total_exact;           /* or just what it must */
    uint8_t partner;
    /* For words: */
    char alphabet[96]; /* unless empty, replaces the pattern's */
    char once[8];      /* letters that a column has exactly once */
    char border;       /* unless NUL, the letter all round a grid */
    int decimals;      /* for ARRANGE_DECIMALS */
};

struct model {
    struct replayer replayer;
    struct outline outline;
    struct rule rules[MAX_SITES];
    struct rule graph_rules[MAX_SITES]; /* the same, but that pairs which may be edges are */
    unsigned traits;
    uint64_t repeated_sites;
    uint64_t range_starts, range_ends; /* the sites of pairs such as l and r */
    uint64_t point_sites;              /* each reads the y of a point, just after its x */
    struct set small_failures;         /* model_failure_key() of each that was met on a small input */
    /* From the validator's source: */
    GPtrArray *literal_words;
    char literal_letters[96];
    /* From the samples and the generators: */
    GPtrArray *sample_words[MAX_SITES]; /* each word once; NULL for a site with none */
    uint64_t keyword_sites;             /* at which a word came twice, so that it may be one of a fixed few */
    GPtrArray *examples;                /* small valid traces */
    size_t sample_count;                /* how many of those, from the first on, were given and not drawn */
};

/* `source` is the validator's. The model does not own the program. */
struct model *model_new(struct program *program, const char *source);
void model_free(struct model *model);

/* Learns from an input that is known to be good. Returns false if the validator rejects it. */
bool model_add_sample(struct model *model, const GString *text);

/* Takes note of the sites and the failures of the latest trace, which is of a small input. */
void model_observe(struct model *model, const struct trace *trace);

void model_keep_example(struct model *model, const struct trace *trace);

/* Tells apart the checks, and also the constants that one check compares with. */
uint64_t model_failure_key(const struct failure *failure);

/* Adds to `alphabet` each printable one of `letters` that it lacks, and keeps it sorted. */
void alphabet_add(char alphabet[96], const char *letters, size_t length);

/* Lists the letters that may stand for one another at a site: not a space, nor one that comes once. Returns
 * how many. */
int rule_letters(const struct rule *rule, const struct site *site, char letters[96]);

static inline bool rule_makes_edges(const struct rule *rule)
{
    return rule->arrangement == ARRANGE_EDGES || rule->arrangement == ARRANGE_EDGES_FROM_ROOT ||
           rule->arrangement == ARRANGE_EDGES_TO_ROOT;
}

static inline bool rule_makes_parents(const struct rule *rule)
{
    return rule->arrangement == ARRANGE_PARENTS || rule->arrangement == ARRANGE_PARENTS_WITH_ROOT;
}

/* Whether the site's words are any letters of an alphabet, and have no form beyond that. */
static inline bool rule_takes_any_letters(const struct rule *rule, const struct site *site)
{
    const bool is_free = rule->arrangement == ARRANGE_FREELY || rule->arrangement == ARRANGE_DISTINCT ||
                         rule->arrangement == ARRANGE_DISTINCT_IN_INPUT;
    return is_free && (site->is_simple || rule->alphabet[0]);
}
