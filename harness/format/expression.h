/* Bounds and counts: exact arithmetic over earlier names. */
#pragma once

#include "harness/support/error.h"

enum operation { OP_CONSTANT, OP_NAME, OP_ADD, OP_SUBTRACT, OP_MULTIPLY, OP_DIVIDE, OP_MIN, OP_MAX };

enum { MAX_DIGITS = 18 };

struct expression {
    enum operation operation;
    int64_t constant;
    int name;
    int digits; /* the constant, or the name's value, is stored times 10^digits */
    struct expression *left, *right;
    int last_name;    /* the latest name that it mentions, or -1 if it mentions none */
    const char *text; /* as written, for messages; only the root has it */
};

/* The value times 10^digits, rounded down. Fails on overflow and on division by zero. */
bool expression_evaluate(const struct expression *expression, const int64_t *names, int digits,
                         int64_t *value, struct error *error);

bool expression_mentions(const struct expression *expression, int name);

static inline bool expression_is_constant(const struct expression *expression)
{
    return expression->last_name < 0;
}

int64_t power_of_ten(int exponent);
