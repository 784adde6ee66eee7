/* One side of a relation, such as N(N-1)/2 or |S|, as an expression of the format language. */
#pragma once

#include "harness/inputs/statement/fields.h"

enum { MOST_USES = 16 };

struct term {
    const char *text;
    int level; /* how tightly its last operator binds */
    bool is_constant;
    long double value;
    bool is_rounded; /* a division has made it less than it is, so it is safe only as an upper bound */

    struct part *field;     /* if the term is just that number, or that word's length */
    struct part *magnitude; /* if it is just the absolute value of that number */
    const char *summand;    /* if it is just a sum that total() can bound */

    struct part *uses[MOST_USES];
    size_t use_count;
    const struct part *inside; /* the innermost array or repeat whose position it uses */
    size_t readings;           /* x[i] has three, if there are x[1], x[2] and x[3] */
    size_t reading;
};

/* What the indices of one formula run over. Zero-initialise it, but for the scope. */
struct term_context {
    struct name_scope scope;
    struct running_index {
        struct part *sequence;
        int64_t first;
    } indices['z' - 'a' + 1];
};

/* Fails if any of it is not understood. An index stands for a position only once a subscript has shown what
 * it runs over, so read all the terms of a formula twice. It may name parts of the draft. */
bool term_read(struct term_context *context, const char *text, size_t reading, struct term *term);

/* Adds what another term uses. Fails if that is too much. */
bool term_add_uses(struct term *term, const struct term *other);

bool term_is_known_at(const struct term *term, const struct part *place);

/* These two take expressions of the format language. The first fails unless it is a number such as -2e5. */
bool expression_number(const char *expression, int64_t *value);
const char *expression_plus(const char *expression, int64_t amount);
