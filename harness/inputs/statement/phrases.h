/* The English in which constraints are stated. A sentence is understood only if every word of it is. */
#pragma once

#include "harness/inputs/statement/sentences.h"

enum claim_kind {
    CLAIM_FORMULA,   /* `text` holds, unless it only says what an index runs over */
    CLAIM_CONDITION, /* the others hold where `text` does */
    CLAIM_EITHER,    /* one of the formulas in `text` holds; they have " or " between them */
    CLAIM_QUERY,     /* those that follow are about the queries of type `text` */
    CLAIM_GRAPH,     /* `text` is a mark of edges.h */
    CLAIM_ROWS,      /* `text` is a flag of the only grid, or of the only list of points */
    /* These have a subject: */
    CLAIM_INTEGER,
    CLAIM_REAL, /* `text`, unless empty, is the number of places */
    CLAIM_WORD,
    CLAIM_LETTERS,     /* `text` has them, with spaces between */
    CLAIM_ONE_OF,      /* the same, for values */
    CLAIM_FLAG,        /* of the format language */
    CLAIM_DISTINCT,    /* only here may the subject be a list */
    CLAIM_PERMUTATION, /* `text`, unless empty, has the bounds, as in 1<=@<=N */
};

struct claim {
    enum claim_kind kind;
    const char *subject, *text;
};

/* Gives a list of struct claim, or NULL if the sentence is not understood. */
GArray *phrases_read(const char *sentence);

/* The values that a phrase such as "digits or `?`" stands for, with spaces between them. */
const char *phrases_list_values(const char *phrase);
