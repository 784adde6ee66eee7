#include "harness/format/expression.h"

int64_t power_of_ten(int exponent)
{
    int64_t power = 1;
    while (exponent-- > 0)
        power *= 10;
    return power;
}

static wide_int divide_down(wide_int a, wide_int b)
{
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static wide_int rescale(int64_t value, int from, int to)
{
    if (from == to)
        return value;
    return divide_down((wide_int)value * power_of_ten(to), power_of_ten(from));
}

static wide_int apply(enum operation operation, wide_int a, wide_int b, int digits)
{
    switch (operation) {
    case OP_ADD:
        return a + b;
    case OP_SUBTRACT:
        return a - b;
    case OP_MULTIPLY:
        return divide_down(a * b, power_of_ten(digits));
    case OP_DIVIDE:
        return divide_down(a * power_of_ten(digits), b);
    case OP_MIN:
        return MIN(a, b);
    default:
        return MAX(a, b);
    }
}

bool expression_evaluate(const struct expression *expression, const int64_t *names, int digits,
                         int64_t *value, struct error *error)
{
    wide_int result;
    if (expression->operation == OP_CONSTANT) {
        result = rescale(expression->constant, expression->digits, digits);
    } else if (expression->operation == OP_NAME) {
        result = rescale(names[expression->name], expression->digits, digits);
    } else {
        int64_t left, right;
        if (!expression_evaluate(expression->left, names, digits, &left, error) ||
            !expression_evaluate(expression->right, names, digits, &right, error))
            return false;
        if (expression->operation == OP_DIVIDE && right == 0)
            return fail(error, "division by zero");
        result = apply(expression->operation, left, right, digits);
    }
    if (result < INT64_MIN || result > INT64_MAX)
        return fail(error, "the value overflows 64 bits%s",
                    digits ? ", counting the digits after the point" : "");
    *value = (int64_t)result;
    return true;
}

bool expression_mentions(const struct expression *expression, int name)
{
    if (!expression || name < 0 || expression->last_name < name)
        return false;
    if (expression->operation == OP_NAME)
        return expression->name == name;
    return expression_mentions(expression->left, name) || expression_mentions(expression->right, name);
}
