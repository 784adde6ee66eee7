/* Reads a format, item by item. Numbers, totals and conditions are here; the other constructs have files of
 * their own. */
#include "harness/inputs/format/parser.h"

#include "harness/base/suggest.h"

static bool parse_width(struct parser *parser, struct item *item)
{
    int64_t width;
    if (!parser_expect(parser, "(") ||
        !parse_constant(parser, "the width", (struct range){1, MAX_DIGITS}, &width))
        return false;
    item->number.width = (int)width;
    const struct range bounds = item_bounds(item, NULL, (struct range){0, 0});
    if (bounds.low < 0 || bounds.high >= power_of_ten(item->number.width))
        return parser_fail(parser, item->position, "the range from %s to %s does not fit in %d digit%s",
                           item->low->text, item->high->text, item->number.width, plural((uint64_t)width));
    return parser_expect(parser, ")");
}

static bool parse_int(struct parser *parser, struct item *item)
{
    if (!parse_bounds(parser, item))
        return false;
    /* After a comma that was not meant as one, the caller expects the closing parenthesis, and gives the
     * hint. */
    while (parser_sees(parser, 0, ",") && !hint_for_token(parser_peek(parser, 0))) {
        parser->at++;
        const bool is_read = parser_accept(parser, "width")
                                 ? parse_width(parser, item)
                                 : parse_flag(parser, item, FLAGS_OF_COLUMNS | FLAG_PRIME);
        if (!is_read)
            return false;
    }
    return true;
}

static bool parse_real(struct parser *parser, struct item *item)
{
    /* The bounds are read at the scale of the last argument, so that comes first. */
    const size_t bounds_start = parser->at;
    for (int depth = 0, commas = 0; commas < 2; parser->at++) {
        const struct token *token = parser_peek(parser, 0);
        depth += token_is(token, "(") - token_is(token, ")");
        commas += depth == 0 && token_is(token, ",");
        if (depth < 0 || token->kind == TOKEN_END || token->kind == TOKEN_NEWLINE)
            return parser_fail(parser, token->position, "real takes three arguments: low, high and digits");
    }
    int64_t digits;
    if (!parse_constant(parser, "the number of digits", (struct range){0, MAX_DIGITS}, &digits))
        return false;
    item->number.is_real = true;
    item->digits = (int)digits;
    const size_t end = parser->at;
    parser->at = bounds_start;
    if (!parse_bounds(parser, item) || !parser_expect(parser, ","))
        return false;
    parser->at = end;
    return parse_flags(parser, item, FLAGS_OF_COLUMNS);
}

static bool parse_total(struct parser *parser, struct item *item)
{
    struct total_item *total = &item->total;
    const struct token *first = parser_peek(parser, 0);
    if (first->kind == TOKEN_NAME && parser_sees(parser, 1, ",")) {
        total->text = format_keep(parser->format, g_strndup(first->start, first->length));
        parser->at++;
    } else {
        if (!parse_expression(parser, PURPOSE_TERM, 0, &total->term))
            return false;
        total->text = total->term->text;
    }
    if (!parser_accept(parser, ","))
        return parser_fail(parser, parser_peek(parser, 0)->position,
                           "total takes what to sum, a comma and a bound, as in total(n * m, 2e5)");
    return parse_expression(parser, PURPOSE_BOUND, 0, &total->limit);
}

static bool parse_require(struct parser *parser, struct item *item)
{
    if (!parse_expression(parser, PURPOSE_CONDITION, MAX_DIGITS, &item->requirement))
        return false;
    parser_attach_condition(parser, item->requirement);
    parser_attach_implied(parser, item->requirement);
    return true;
}

static const struct construct {
    const char *name;
    construct_parser *parse;
    enum item_kind kind;
    bool is_block; /* takes braces in place of parentheses */
} constructs[] = {
    {.name = "int", .parse = parse_int, .kind = ITEM_NUMBER},
    {.name = "real", .parse = parse_real, .kind = ITEM_NUMBER},
    {.name = "bigint", .parse = parse_bigint, .kind = ITEM_WORD},
    {.name = "string", .parse = parse_string, .kind = ITEM_WORD},
    {.name = "line", .parse = parse_line, .kind = ITEM_WORD},
    {.name = "pick", .parse = parse_pick, .kind = ITEM_NUMBER},
    {.name = "take", .parse = parse_take, .kind = ITEM_NUMBER},
    {.name = "array", .parse = parse_array, .kind = ITEM_SEQUENCE},
    {.name = "permutation", .parse = parse_permutation, .kind = ITEM_SEQUENCE},
    {.name = "grid", .parse = parse_grid, .kind = ITEM_SEQUENCE},
    {.name = "matrix", .parse = parse_matrix, .kind = ITEM_SEQUENCE},
    {.name = "tree", .parse = parse_tree, .kind = ITEM_SEQUENCE},
    {.name = "graph", .parse = parse_graph, .kind = ITEM_SEQUENCE},
    {.name = "repeat", .parse = parse_repeat, .kind = ITEM_SEQUENCE, .is_block = true},
    {.name = "either", .parse = parse_either, .kind = ITEM_EITHER, .is_block = true},
    {.name = "total", .parse = parse_total, .kind = ITEM_TOTAL},
    {.name = "require", .parse = parse_require, .kind = ITEM_REQUIRE},
};

static bool unknown_construct(struct parser *parser)
{
    parser_unexpected(parser, "an item");
    const char *hint = hint_for_item(parser_peek(parser, 0));
    if (hint) {
        error_append(parser->error, "; %s", hint);
        return false;
    }
    g_autofree char *typed = token_text(parser_peek(parser, 0));
    g_autoptr(GPtrArray) choices = words_new();
    for (size_t i = 0; i < COUNT(constructs); i++)
        words_add(choices, constructs[i].name);
    words_add(choices, "join");
    suggest(parser->error, typed, choices);
    return false;
}

static bool parse_arguments(struct parser *parser, const struct construct *construct, struct item *item)
{
    if (construct->is_block)
        return construct->parse(parser, item);
    if (!parser_expect(parser, "(") || !construct->parse(parser, item))
        return false;
    return parser_expect(parser, ")");
}

static bool parse_unnamed_item(struct parser *parser, struct item **result)
{
    const struct token *first = parser_peek(parser, 0);
    if (first->kind == TOKEN_STRING) {
        *result = parser_new_item(parser, ITEM_LITERAL, first->position);
        return parse_literal(parser, *result);
    }
    for (size_t i = 0; i < COUNT(constructs); i++) {
        if (parser_accept(parser, constructs[i].name)) {
            *result = parser_new_item(parser, constructs[i].kind, first->position);
            const struct holder outer = parser->holder;
            if (constructs[i].kind == ITEM_SEQUENCE)
                parser->holder = (struct holder){*result, parser->level};
            if (!parser_descend(parser) || !parse_arguments(parser, &constructs[i], *result))
                return false;
            parser->depth--;
            parser->holder = outer;
            return true;
        }
    }
    return unknown_construct(parser);
}

static bool cannot_be_named(struct parser *parser, const struct token *name, bool has_length)
{
    return parser_fail(parser, name->position,
                       "only an int, a real, an array, or a string that is picked later can have a name%s",
                       has_length ? "; to name a length, write string(n=int(1, 9), \"a-z\")" : "");
}

static bool parse_item(struct parser *parser, struct item ***tail)
{
    const struct token *name = parser_accept_name(parser);
    if (parser_accept(parser, "join"))
        return name ? cannot_be_named(parser, name, false) : parse_join(parser, tail);
    struct item *item = NULL;
    if (!parse_unnamed_item(parser, &item))
        return false;
    **tail = item;
    *tail = &item->next;
    if (!parser_link_columns(parser, item, name))
        return false;
    if (name && item->kind == ITEM_NUMBER)
        return parser_declare(parser, name, item);
    if (name && !item_has_shape(item, SHAPE_ARRAY) && (!item->pool || item_is_pick(item)))
        return cannot_be_named(parser, name, item->kind == ITEM_WORD && item->word.role == WORD_STRING);
    return true;
}

static bool parse_file(struct parser *parser, const GString *source)
{
    if (!parser_tokenize(parser, source) || !parse_lines(parser, &parser->format->items))
        return false;
    const struct token *last = parser_peek(parser, 0);
    if (last->kind != TOKEN_END)
        return parser_fail(parser, last->position, "this \"}\" closes nothing");
    if (!parser->format->items)
        return parser_fail(parser, (struct position){1, 1}, "the format is empty");
    return parser_resolve(parser);
}

struct format *format_parse(const char *label, const GString *source, struct error *error)
{
    struct format *format = g_new0(struct format, 1);
    format->allocations = g_ptr_array_new_with_free_func(g_free);
    format->todos = g_array_new(FALSE, FALSE, sizeof(struct todo));
    format->pools = g_ptr_array_new();
    format->label = format_keep(format, g_strdup(label));
    g_autoptr(GArray) tokens = g_array_new(FALSE, FALSE, sizeof(struct token));
    struct parser parser = {.format = format, .tokens = tokens, .parse_item = parse_item, .error = error};
    if (parse_file(&parser, source))
        return format;
    format_free(format);
    return NULL;
}
