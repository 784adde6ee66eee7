/* sum     = product {("+" | "-") product}
 * product = factor {("*" | "/") factor}
 * factor  = ["-"] number | "-" factor | name | "(" sum ")" | ("min" | "max") "(" sum {"," sum} ")" */
#include "harness/format/parser.h"

#include "harness/support/suggest.h"

#include <ctype.h>
#include <inttypes.h>

static bool parse_sum(struct parser *parser, int digits, struct expression **result);

static struct expression *node(struct parser *parser, struct expression value)
{
    struct expression *expression = format_allocate(parser->format, sizeof *expression);
    *expression = value;
    return expression;
}

struct expression *parser_constant(struct parser *parser, int64_t value)
{
    return node(parser, (struct expression){.operation = OP_CONSTANT, .constant = value, .last_name = -1});
}

static struct expression *combine(struct parser *parser, enum operation operation, struct expression *left,
                                  struct expression *right)
{
    return node(parser, (struct expression){.operation = operation,
                                            .left = left,
                                            .right = right,
                                            .last_name = MAX(left->last_name, right->last_name)});
}

struct expression *parser_one_less(struct parser *parser, struct expression *expression)
{
    struct expression *less = combine(parser, OP_SUBTRACT, expression, parser_constant(parser, 1));
    char *text = g_strdup_printf("%s - 1", expression->text);
    less->text = format_keep(parser->format, text, strlen(text));
    free(text);
    return less;
}

/* Reads digits[.digits][e[+-]digits] as mantissa * 10^exponent. A huge mantissa stays huge. */
static bool split_number(const struct token *token, wide_int *mantissa, long *exponent)
{
    const wide_int huge = (wide_int)1 << 100;
    const char *at = token->start;
    const char *const end = at + token->length;
    bool after_point = false;
    *mantissa = 0;
    *exponent = 0;
    for (; at < end && (isdigit((unsigned char)*at) || (*at == '.' && !after_point)); at++) {
        *exponent -= after_point;
        after_point |= *at == '.';
        if (*at != '.')
            *mantissa = MIN(*mantissa * 10 + (*at - '0'), huge);
    }
    if (at + 1 < end && tolower((unsigned char)*at) == 'e') {
        char *rest;
        *exponent += range_clamp((struct range){-100, 100}, strtol(at + 1, &rest, 10));
        at = rest;
    }
    for (; *exponent > 0; --*exponent)
        *mantissa = MIN(*mantissa * 10, huge);
    for (; *exponent < 0 && *mantissa % 10 == 0; ++*exponent)
        *mantissa /= 10;
    return at == end;
}

static bool parse_number(struct parser *parser, int digits, bool negative, struct expression **result)
{
    const struct token *token = parser_peek(parser, 0);
    const int shown = (int)MIN(token->length, 40);
    wide_int value;
    long exponent;
    if (!split_number(token, &value, &exponent))
        return parser_fail(
            parser, token->position, "\"%.*s\" is not a number%s", shown, token->start,
            isalpha((unsigned char)token->start[token->length - 1]) ? "; write a product with *" : "");
    if (-exponent > digits)
        return parser_fail(parser, token->position, "%.*s %s", shown, token->start,
                           digits ? "has more digits after the point than the real" : "is not an integer");
    value = negative ? -value : value;
    if (value < INT64_MIN || value > INT64_MAX)
        return parser_fail(parser, token->position, "%.*s overflows 64 bits", shown, token->start);
    *result = parser_constant(parser, (int64_t)value);
    (*result)->digits = (int)-exponent;
    parser->at++;
    return true;
}

static bool unknown_name(struct parser *parser, const struct token *token)
{
    char *typed = g_strndup(token->start, token->length);
    g_autoptr(GPtrArray) visible = words_new();
    for (int i = 0; i < parser->plan_options_size; i++)
        words_add(visible, parser->format->names[parser->scope[i]].text);
    parser_error(parser, token->position,
                 "unknown name \"%s\" (a name lives from its item to the end of its block)", typed);
    suggest(parser->error, typed, visible);
    free(typed);
    return false;
}

static bool parse_name(struct parser *parser, int digits, struct expression **result)
{
    const struct token *token = parser_peek(parser, 0);
    for (int i = parser->plan_options_size - 1; i >= 0; i--) {
        const int name = parser->scope[i];
        if (!token_is(token, parser->format->names[name].text))
            continue;
        struct item *item = parser->format->names[name].item;
        if (item->digits > digits)
            return parser_fail(parser, token->position, "%s has more digits after the point than fit here",
                               parser->format->names[name].text);
        item->is_used = true;
        *result =
            node(parser, (struct expression){
                             .operation = OP_NAME, .name = name, .digits = item->digits, .last_name = name});
        parser->at++;
        return true;
    }
    return unknown_name(parser, token);
}

static bool parse_call(struct parser *parser, int digits, struct expression **result)
{
    const struct token *token = parser_peek(parser, 0);
    if (!token_is(token, "min") && !token_is(token, "max"))
        return parser_fail(parser, token->position,
                           "\"%.*s(\" cannot stand in an expression; only min and max can",
                           (int)MIN(token->length, 40), token->start);
    parser->at += 2;
    if (!parse_sum(parser, digits, result) || !parser_expect(parser, ","))
        return false;
    do {
        struct expression *right;
        if (!parse_sum(parser, digits, &right))
            return false;
        *result = combine(parser, token_is(token, "min") ? OP_MIN : OP_MAX, *result, right);
    } while (parser_accept(parser, ","));
    return parser_expect(parser, ")");
}

static bool parse_factor(struct parser *parser, int digits, struct expression **result)
{
    const struct token *token = parser_peek(parser, 0);
    if (++parser->terms > MAX_EXPRESSION_TERMS)
        return parser_fail(parser, token->position, "an expression may have %d terms at most",
                           MAX_EXPRESSION_TERMS);
    if (parser_accept(parser, "-")) {
        if (parser_peek(parser, 0)->kind == TOKEN_NUMBER)
            return parse_number(parser, digits, true, result);
        if (!parse_factor(parser, digits, result))
            return false;
        *result = combine(parser, OP_SUBTRACT, parser_constant(parser, 0), *result);
        return true;
    }
    if (parser_accept(parser, "("))
        return parse_sum(parser, digits, result) && parser_expect(parser, ")");
    if (token->kind == TOKEN_NUMBER)
        return parse_number(parser, digits, false, result);
    if (token->kind == TOKEN_NAME)
        return (token_is(parser_peek(parser, 1), "(") ? parse_call : parse_name)(parser, digits, result);
    parser_unexpected(parser, "a number or a name");
    return false;
}

static bool parse_product(struct parser *parser, int digits, struct expression **result)
{
    if (!parse_factor(parser, digits, result))
        return false;
    for (bool times; (times = parser_accept(parser, "*")) || parser_accept(parser, "/");) {
        struct expression *right;
        if (!parse_factor(parser, digits, &right))
            return false;
        *result = combine(parser, times ? OP_MULTIPLY : OP_DIVIDE, *result, right);
    }
    return true;
}

static bool parse_sum(struct parser *parser, int digits, struct expression **result)
{
    if (!parser_descend(parser) || !parse_product(parser, digits, result))
        return false;
    for (bool plus; (plus = parser_accept(parser, "+")) || parser_accept(parser, "-");) {
        struct expression *right;
        if (!parse_product(parser, digits, &right))
            return false;
        *result = combine(parser, plus ? OP_ADD : OP_SUBTRACT, *result, right);
    }
    parser->depth--;
    return true;
}

bool parse_expression(struct parser *parser, int digits, struct expression **result)
{
    const struct token *first = parser_peek(parser, 0);
    const int block_depth = parser->depth;
    parser->terms = parser->depth = 0;
    if (!parse_sum(parser, digits, result))
        return false;
    parser->depth = block_depth;
    const struct token *last = &parser->tokens.items[parser->at - 1];
    (*result)->text =
        format_keep(parser->format, first->start, (size_t)(last->start - first->start) + last->length);

    int64_t value;
    struct error cause;
    return !expression_is_constant(*result) || expression_evaluate(*result, NULL, digits, &value, &cause) ||
           parser_fail(parser, first->position, "%s", cause.message);
}

bool parse_constant(struct parser *parser, const char *what, struct range range, int64_t *value)
{
    const struct position position = parser_peek(parser, 0)->position;
    struct expression *expression;
    if (!parse_expression(parser, 0, &expression))
        return false;
    return (expression_is_constant(expression) &&
            expression_evaluate(expression, NULL, 0, value, parser->error) && range_holds(range, *value)) ||
           parser_fail(parser, position, "%s must be a constant from %" PRId64 " to %" PRId64, what,
                       range.low, range.high);
}
