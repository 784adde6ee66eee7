/* One spelling for formulas, whether they came as TeX or as Unicode.
 *
 *     1 \leq A_{i,j} \le 2 \times 10^{5}      1<=A[i,j]<=2*10^5
 *     A_1, A_2, \ldots, A_N                   A[1],A[2],...,A[N]      which collapses to A[1~N]
 *
 * All brackets but those of subscripts are round. A command that is not known keeps its backslash, so that
 * nothing can read the formula. */
#pragma once

#include "harness/inputs/statement/pattern.h"

/* In a pattern: what a subscript holds, which may have subscripts of its own. */
#define SUBSCRIPT "(?:[^][]|\\[[^][]*\\])*"

enum { MOST_SUBSCRIPTS = 4 };

/* A name with its subscripts. Each is an index such as i, a constant, or a span such as 1~N. */
struct symbol {
    const char *base;
    size_t count;
    const char *subscripts[MOST_SUBSCRIPTS];
};

const char *notation_from_tex(const char *formula);

/* Turns each run with dots into a span. A sum becomes sum(A[1~N]), and A[1]<...<A[N] becomes A[1~N]{<}. */
const char *notation_collapse(const char *formula);

/* Splits at the commas that are in no brackets. */
GPtrArray *notation_list(const char *formula);

/* Fails unless the whole text is one symbol. */
bool symbol_parse(const char *text, struct symbol *symbol);
const char *symbol_spell(const struct symbol *symbol);

/* Whether they are equal, but for subscripts of their own. */
bool subscripts_agree(const char *a, const char *b);

/* The place of the only subscript in which they do not agree; or -1. */
int symbol_difference(const struct symbol *a, const struct symbol *b);

static inline bool subscript_is_span(const char *subscript)
{
    return strchr(subscript, '~') != NULL;
}
