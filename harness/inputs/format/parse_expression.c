/* disjunction = conjunction {"or" conjunction}
 * conjunction = negation {"and" negation}
 * negation    = "not" negation | sum {("==" | "!=" | "<" | "<=" | ">" | ">=") sum}
 * sum         = product {("+" | "-") product}
 * product     = factor {("*" | "/" | "%") factor}
 * factor      = "-" factor | atom ["^" factor]
 * atom        = number | name | "(" whole ")" | function "(" sum {"," sum} ")" | summary "(" name ")"
 *
 * The whole is a disjunction in a condition, and a sum elsewhere. */
#include "harness/inputs/format/parser.h"

#include <inttypes.h>

static const char bigint_hint[] = "for such input, write bigint(low, high)";

typedef bool expression_parser(struct parser *parser, struct expression **result);

static expression_parser parse_whole, parse_sum, parse_factor;

/* A list of these ends with one that has no text. */
struct operator_spelling {
    const char *text;
    enum operation operation;
};

static bool accept_operation(struct parser *parser, const struct operator_spelling *choices,
                             enum operation *operation)
{
    for (; choices->text; choices++) {
        if (parser_accept(parser, choices->text)) {
            *operation = choices->operation;
            return true;
        }
    }
    return false;
}

static struct expression *new_node(struct parser *parser, struct expression value)
{
    struct expression *expression = format_allocate(parser->format, sizeof *expression);
    *expression = value;
    return expression;
}

struct expression *parser_constant(struct parser *parser, int64_t value)
{
    const char *text = format_keep(parser->format, g_strdup_printf("%" PRId64, value));
    return new_node(
        parser,
        (struct expression){.operation = OP_CONSTANT, .constant = value, .last_name = NO_NAME, .text = text});
}

struct expression *parser_combine(struct parser *parser, enum operation operation, struct expression *left,
                                  struct expression *right)
{
    const struct expression *other = right ? right : left;
    return new_node(parser, (struct expression){.operation = operation,
                                                .digits = MAX(left->digits, other->digits),
                                                .left = left,
                                                .right = right,
                                                .last_name = MAX(left->last_name, other->last_name)});
}

struct expression *parser_one_less(struct parser *parser, struct expression *expression)
{
    struct expression *less = parser_combine(parser, OP_SUBTRACT, expression, parser_constant(parser, 1));
    less->text = format_keep(parser->format, g_strdup_printf("%s - 1", expression->text));
    return less;
}

/* Reads digits[.digits][e[+-]digits] as mantissa * 10^exponent, with an exponent of 0 or less. A huge
 * mantissa stays huge. */
static bool split_number(const struct token *token, wide_int *mantissa, long *exponent)
{
    const wide_int huge = (wide_int)1 << 100;
    const char *at = token->start;
    const char *const end = at + token->length;
    bool is_after_point = false;
    *mantissa = 0;
    *exponent = 0;
    for (; at < end && (g_ascii_isdigit(*at) || (*at == '.' && !is_after_point)); at++) {
        if (*at == '.') {
            is_after_point = true;
        } else {
            *mantissa = MIN(*mantissa * 10 + (*at - '0'), huge);
            *exponent -= is_after_point;
        }
    }
    if (at + 1 < end && g_ascii_tolower(*at) == 'e') {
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

static void explain_bad_number(struct parser *parser, const struct token *token, const char *typed)
{
    parser_error(parser, token->position, "\"%s\" is not a number", typed);
    if (strstr(typed, ".."))
        error_append(parser->error, "; write a range as int(1, n)");
    else if (g_ascii_isalpha(token->start[token->length - 1]))
        error_append(parser->error, "; write a product with *");
}

static bool parse_number(struct parser *parser, bool is_negative, struct expression **result)
{
    const struct token *token = parser_peek(parser, 0);
    g_autofree char *typed = token_text(token);
    wide_int value;
    long exponent;
    if (!split_number(token, &value, &exponent)) {
        explain_bad_number(parser, token, typed);
        return false;
    }
    if (-exponent > parser->most_digits)
        return parser_fail(parser, token->position, "%s %s", typed,
                           parser->most_digits ? "has more digits after the point than the real"
                                               : "is not an integer");
    if (is_negative)
        value = -value;
    if (value < INT64_MIN || value > INT64_MAX)
        return parser_fail(parser, token->position, "%s overflows 64 bits; %s", typed, bigint_hint);
    *result = parser_constant(parser, (int64_t)value);
    (*result)->digits = (int)-exponent;
    parser->at++;
    return true;
}

bool parse_integer_token(struct parser *parser, int64_t *value)
{
    struct expression *number;
    parser->most_digits = 0;
    if (parser_peek(parser, 0)->kind != TOKEN_NUMBER)
        return parser_unexpected(parser, "a number");
    if (!parse_number(parser, false, &number))
        return false;
    *value = number->constant;
    return true;
}

static bool sees_summary(const struct parser *parser)
{
    const bool is_function =
        parser_sees(parser, 0, "sum") || parser_sees(parser, 0, "min") || parser_sees(parser, 0, "max");
    return is_function && parser_sees(parser, 1, "(") && parser_peek(parser, 2)->kind == TOKEN_NAME &&
           parser_sees(parser, 3, ")");
}

static bool parse_reference(struct parser *parser, struct expression **result)
{
    const struct position position = parser_peek(parser, 0)->position;
    int name;
    if (!(sees_summary(parser) ? parse_summary_name(parser, &name) : parse_name(parser, &name)))
        return false;
    const struct name *entry = &parser->format->names[name];
    if (entry->item->digits > parser->most_digits)
        return parser_fail(parser, position, "%s has more digits after the point than fit here", entry->text);
    *result = new_node(
        parser, (struct expression){
                    .operation = OP_NAME, .name = name, .digits = entry->item->digits, .last_name = name});
    return true;
}

static bool parse_call(struct parser *parser, struct expression **result)
{
    static const struct operator_spelling functions[] = {
        {"min", OP_MIN}, {"max", OP_MAX}, {"gcd", OP_GCD}, {"abs", OP_ABS}, {0}};
    enum operation operation;
    if (!accept_operation(parser, functions, &operation)) {
        const struct token *token = parser_peek(parser, 0);
        g_autofree char *typed = token_text(token);
        return parser_fail(parser, token->position, "\"%s(\" cannot stand in an expression; %s", typed,
                           token_is(token, "pow")
                               ? "write a power with ^"
                               : "only min, max, abs, gcd and the sum of a named array can");
    }
    if (!parser_expect(parser, "(") || !parse_sum(parser, result))
        return false;
    if (operation == OP_ABS) {
        *result = parser_combine(parser, OP_ABS, *result, NULL);
        return parser_expect(parser, ")");
    }
    if (!parser_expect(parser, ","))
        return false;
    do {
        struct expression *right;
        if (!parse_sum(parser, &right))
            return false;
        *result = parser_combine(parser, operation, *result, right);
    } while (parser_accept(parser, ","));
    return parser_expect(parser, ")");
}

static bool parse_atom(struct parser *parser, struct expression **result)
{
    const struct token *token = parser_peek(parser, 0);
    if (parser_accept(parser, "("))
        return parse_whole(parser, result) && parser_expect(parser, ")");
    if (token->kind == TOKEN_NUMBER)
        return parse_number(parser, false, result);
    if (token->kind == TOKEN_NAME && parser_sees(parser, 1, "(") && !sees_summary(parser))
        return parse_call(parser, result);
    if (token->kind == TOKEN_NAME)
        return parse_reference(parser, result);
    parser_unexpected(parser, "a number or a name");
    if (token_is(token, "*"))
        error_append(parser->error, "; write a power with ^");
    return false;
}

static bool count_term(struct parser *parser)
{
    if (++parser->terms > MAX_EXPRESSION_TERMS)
        return parser_fail(parser, parser_peek(parser, 0)->position,
                           "an expression may have %d terms at most", MAX_EXPRESSION_TERMS);
    return true;
}

static bool parse_factor(struct parser *parser, struct expression **result)
{
    if (!count_term(parser))
        return false;
    struct expression *operand = NULL;
    if (parser_accept(parser, "-")) {
        if (parser_peek(parser, 0)->kind == TOKEN_NUMBER && !parser_sees(parser, 1, "^"))
            return parse_number(parser, true, result);
        if (!parse_factor(parser, &operand))
            return false;
        *result = parser_combine(parser, OP_SUBTRACT, parser_constant(parser, 0), operand);
        return true;
    }
    if (!parse_atom(parser, result))
        return false;
    if (!parser_accept(parser, "^"))
        return true;
    if (!parse_factor(parser, &operand))
        return false;
    *result = parser_combine(parser, OP_POWER, *result, operand);
    return true;
}

/* Operands, with operations between them that group to the left. */
static bool parse_chain(struct parser *parser, const struct operator_spelling *operations,
                        expression_parser *parse_operand, struct expression **result)
{
    if (!parse_operand(parser, result))
        return false;
    enum operation operation;
    while (accept_operation(parser, operations, &operation)) {
        struct expression *right;
        if (!parse_operand(parser, &right))
            return false;
        *result = parser_combine(parser, operation, *result, right);
    }
    return true;
}

static bool parse_product(struct parser *parser, struct expression **result)
{
    static const struct operator_spelling operations[] = {
        {"*", OP_MULTIPLY}, {"/", OP_DIVIDE}, {"%", OP_MODULO}, {0}};
    return parse_chain(parser, operations, parse_factor, result);
}

static bool parse_sum(struct parser *parser, struct expression **result)
{
    static const struct operator_spelling operations[] = {{"+", OP_ADD}, {"-", OP_SUBTRACT}, {0}};
    if (!parser_descend(parser) || !parse_chain(parser, operations, parse_product, result))
        return false;
    parser->depth--;
    return true;
}

/* a < b < c means a < b and b < c. */
static bool parse_comparisons(struct parser *parser, struct expression **result)
{
    static const struct operator_spelling operations[] = {{"==", OP_EQUAL},
                                                          {"!=", OP_UNEQUAL},
                                                          {"<", OP_LESS},
                                                          {"<=", OP_AT_MOST},
                                                          {">", OP_GREATER},
                                                          {">=", OP_AT_LEAST},
                                                          {0}};
    struct expression *left;
    if (!parse_sum(parser, &left))
        return false;
    *result = left;
    enum operation operation;
    for (bool is_first = true; accept_operation(parser, operations, &operation); is_first = false) {
        struct expression *right;
        if (!parse_sum(parser, &right))
            return false;
        struct expression *comparison = parser_combine(parser, operation, left, right);
        *result = is_first ? comparison : parser_combine(parser, OP_AND, *result, comparison);
        left = right;
    }
    return true;
}

/* No word is reserved: where a number is named "not", that is what the word means. */
static bool parse_negation(struct parser *parser, struct expression **result)
{
    if (!parser_sees(parser, 0, "not") || parser_find_visible_name(parser, parser_peek(parser, 0)) != NO_NAME)
        return parse_comparisons(parser, result);
    parser->at++;
    if (!count_term(parser) || !parse_negation(parser, result))
        return false;
    *result = parser_combine(parser, OP_NOT, *result, NULL);
    return true;
}

static bool parse_conjunction(struct parser *parser, struct expression **result)
{
    static const struct operator_spelling operations[] = {{"and", OP_AND}, {0}};
    return parse_chain(parser, operations, parse_negation, result);
}

static bool parse_whole(struct parser *parser, struct expression **result)
{
    static const struct operator_spelling operations[] = {{"or", OP_OR}, {0}};
    if (parser->purpose == PURPOSE_CONDITION)
        return parse_chain(parser, operations, parse_conjunction, result);
    return parse_sum(parser, result);
}

/* Whether conditions stand just where logic takes them, and numbers everywhere else. */
static bool is_well_typed(const struct expression *expression, bool wants_condition)
{
    if (!expression)
        return true;
    if (expression_is_condition(expression) != wants_condition)
        return false;
    const bool is_logic = wants_condition && !expression_is_comparison(expression);
    return is_well_typed(expression->left, is_logic) && is_well_typed(expression->right, is_logic);
}

static bool check_condition(struct parser *parser, struct position position,
                            const struct expression *condition)
{
    if (!parser_sees(parser, 0, ")"))
        return parser_expect(parser, ")"); /* which has the better hint, as for "=" in place of "==" */
    if (!is_well_typed(condition, true))
        return parser_fail(
            parser, position,
            "a condition compares numbers, as in x %% 2 == 1, and joins comparisons with and, or, not");
    return true;
}

static bool check_constant(struct parser *parser, struct position position, const struct expression *constant,
                           int digits)
{
    int64_t value;
    struct error cause;
    if (expression_evaluate(constant, NULL, digits, &value, &cause))
        return true;
    parser_error(parser, position, "%s", cause.message);
    if (g_str_has_suffix(cause.message, "64 bits"))
        error_append(parser->error, "; %s", bigint_hint);
    return false;
}

bool parse_expression(struct parser *parser, enum purpose purpose, int digits, struct expression **result)
{
    const struct token *first = parser_peek(parser, 0);
    const int block_depth = parser->depth;
    parser->purpose = purpose;
    parser->most_digits = digits;
    parser->terms = 0;
    parser->depth = 0;
    if (!parse_whole(parser, result))
        return false;
    parser->depth = block_depth;
    const struct token *last = parser_peek(parser, 0) - 1;
    (*result)->text = format_keep(
        parser->format, g_strndup(first->start, (size_t)(last->start - first->start) + last->length));
    if (purpose == PURPOSE_CONDITION)
        return check_condition(parser, first->position, *result);
    return !expression_is_constant(*result) || check_constant(parser, first->position, *result, digits);
}

bool parse_constant(struct parser *parser, const char *what, struct range range, int64_t *value)
{
    const struct position position = parser_peek(parser, 0)->position;
    struct expression *expression;
    if (!parse_expression(parser, PURPOSE_BOUND, 0, &expression))
        return false;
    *value = expression_value_or(expression, NULL, 0, INT64_MIN);
    if (!range_holds(range, *value))
        return parser_fail(parser, position, "%s must be a constant from %" PRId64 " to %" PRId64, what,
                           range.low, range.high);
    return true;
}
