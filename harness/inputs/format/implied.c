/* A sum can be made to meet a condition only if the numbers before it have left room. With `array(n, int(1,
 * 9))`, sum(a) == k needs n <= k <= 9 * n. Such conditions come from putting a name's bound in its place, the
 * latest name first. They reject no valid input, and only guide generators. */
#include "harness/inputs/format/parser.h"

enum { MOST_STEPS = 4 };

static bool mentions_summary(const struct format *format, const struct expression *expression)
{
    if (!expression)
        return false;
    if (expression->operation == OP_NAME)
        return item_is_summary(format->names[expression->name].item);
    return mentions_summary(format, expression->left) || mentions_summary(format, expression->right);
}

/* The most, or the least, that the expression can be, in terms of the names before `name`. NULL if that is
 * not plain. */
static struct expression *without(struct parser *parser, struct expression *expression, int name,
                                  bool is_most)
{
    const enum operation operation = expression->operation;
    if (expression->last_name < name)
        return expression;
    if (operation == OP_NAME)
        return is_most ? parser->format->names[name].item->high : parser->format->names[name].item->low;
    bool left_is_most = is_most;
    bool right_is_most = is_most != (operation == OP_SUBTRACT);
    if (operation == OP_MULTIPLY) {
        const struct expression *factor =
            expression_is_constant(expression->left) ? expression->left : expression->right;
        if (!expression_is_constant(factor))
            return NULL;
        left_is_most = right_is_most = is_most != (expression_value_or(factor, NULL, factor->digits, 0) < 0);
    } else if (operation != OP_ADD && operation != OP_SUBTRACT && operation != OP_MIN &&
               operation != OP_MAX) {
        return NULL;
    }
    struct expression *left = without(parser, expression->left, name, left_is_most);
    struct expression *right = without(parser, expression->right, name, right_is_most);
    return left && right ? parser_combine(parser, operation, left, right) : NULL;
}

static void imply(struct parser *parser, enum operation order, struct expression *less,
                  struct expression *more)
{
    for (int step = 0; step < MOST_STEPS; step++) {
        const int name = MAX(less->last_name, more->last_name);
        less = without(parser, less, name, false);
        more = without(parser, more, name, true);
        if (!less || !more || MAX(less->last_name, more->last_name) < parser->first_name_of_block)
            return;
        const struct expression *implied = parser_combine(parser, order, less, more);
        parser->format->names[implied->last_name].bounds_summary = true;
        parser_attach_condition(parser, implied);
    }
}

void parser_attach_implied(struct parser *parser, const struct expression *condition)
{
    const enum operation operation = condition->operation;
    if (!mentions_summary(parser->format, condition))
        return;
    if (operation == OP_AND) {
        parser_attach_implied(parser, condition->left);
        parser_attach_implied(parser, condition->right);
    }
    const enum operation order = operation == OP_LESS || operation == OP_GREATER ? OP_LESS : OP_AT_MOST;
    if (operation == OP_EQUAL || operation == OP_LESS || operation == OP_AT_MOST)
        imply(parser, order, condition->left, condition->right);
    if (operation == OP_EQUAL || operation == OP_GREATER || operation == OP_AT_LEAST)
        imply(parser, order, condition->right, condition->left);
}
