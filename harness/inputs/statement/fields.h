/* Which fields of a draft a symbol stands for. While a statement is read, a field's label is its symbol, with
 * a span for each array or repeat that runs over it: N, x[1], A[1~H,1~W]. */
#pragma once

#include "harness/inputs/statement/notation.h"

/* Where a sentence looks for its names. */
struct name_scope {
    struct part *draft;
    const struct part *branch; /* if not NULL, the other branches of its either are left out */
};

/* The caller frees the list. A symbol may stand for a field's letters: S[i] finds the word S. */
GPtrArray *fields_named(struct name_scope scope, const struct symbol *symbol);

struct symbol field_symbol(const struct part *field);
bool field_is_word(const struct part *field);

/* Whether the symbol, which finds the field, means each of its letters. */
bool symbol_is_letter_of(const struct symbol *symbol, const struct part *field);

/* Whether it stands for any position, as i does. */
bool subscript_is_index(const char *subscript);

/* Fails if it has been bounded as a number. A word's name is that of its length. */
bool field_make_word(struct part *field);

bool part_is_within(const struct part *part, const struct part *outer);

/* Whether the part has been read, and its name still lasts, where `place` begins. */
bool part_is_known_at(const struct part *part, const struct part *place);

/* Whether they are in different branches of an either. */
bool parts_exclude(const struct part *a, const struct part *b);
