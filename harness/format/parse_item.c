/* Reads one item, such as `n=int(1, 9)` or `tree(n, int(1, 5))`. */
#include "harness/format/parser.h"

#include "harness/support/suggest.h"

#include <ctype.h>

struct item *parser_new_item(struct parser *parser, enum item_kind kind, struct position position)
{
    struct item *item = format_allocate(parser->format, sizeof *item);
    *item = (struct item){
        .kind = kind, .position = position, .id = parser->format->item_count++, .name = NO_NAME, .total = -1};
    return item;
}

static const struct token *accept_name(struct parser *parser)
{
    const struct token *token = parser_peek(parser, 0);
    if (token->kind != TOKEN_NAME || !token_is(parser_peek(parser, 1), "="))
        return NULL;
    parser->at += 2;
    return token;
}

static bool declare(struct parser *parser, const struct token *name, struct item *item)
{
    struct format *format = parser->format;
    if (format->name_count == MAX_FORMAT_NAMES)
        return parser_fail(parser, name->position, "a format may have %d names at most", MAX_FORMAT_NAMES);
    item->name = format->name_count++;
    format->names[item->name].text = format_keep(format, name->start, name->length);
    format->names[item->name].item = item;
    parser->scope[parser->plan_options_size++] = item->name;
    return true;
}

static bool check_bounds(struct parser *parser, const struct item *item)
{
    if (!expression_is_constant(item->low) || !expression_is_constant(item->high))
        return true;
    struct range range;
    if (!expression_evaluate(item->low, NULL, item->digits, &range.low, parser->error) ||
        !expression_evaluate(item->high, NULL, item->digits, &range.high, parser->error))
        return false;
    if (range.low > range.high)
        return parser_fail(parser, item->position,
                           "no input can satisfy this: the range from %s to %s is empty", item->low->text,
                           item->high->text);
    return item->kind == ITEM_NUMBER || range.low >= 0 ||
           parser_fail(parser, item->position, "a length or a count cannot be negative");
}

static bool parse_bounds(struct parser *parser, struct item *item)
{
    return parse_expression(parser, item->digits, &item->low) && parser_expect(parser, ",") &&
           parse_expression(parser, item->digits, &item->high) && check_bounds(parser, item);
}

static bool parse_fixed_count(struct parser *parser, struct item *item)
{
    if (!parse_expression(parser, 0, &item->low))
        return false;
    item->high = item->low;
    return check_bounds(parser, item);
}

/* An expression, or an int(...) that the input does not spell out. */
bool parse_count(struct parser *parser, struct item *item)
{
    const struct token *name = accept_name(parser);
    if (name && item->kind != ITEM_WORD)
        return parser_fail(parser, name->position,
                           "a count that is in the input is an item of its own: put it first");
    if (!name && !(token_is(parser_peek(parser, 0), "int") && token_is(parser_peek(parser, 1), "(")))
        return parse_fixed_count(parser, item);
    item->is_dimension = true;
    return parser_expect(parser, "int") && parser_expect(parser, "(") && parse_bounds(parser, item) &&
           parser_expect(parser, ")") && (!name || declare(parser, name, item));
}

static bool parse_flags(struct parser *parser, struct item *item, unsigned allowed)
{
    static const char *const names[] = {"sorted", "distinct", "directed", "connected", "acyclic", "multi"};
    g_autoptr(GPtrArray) choices = words_new();
    bool ok = true;
    while (ok && parser_accept(parser, ",")) {
        const struct token *token = parser_peek(parser, 0);
        ok = false;
        for (size_t i = 0; i < COUNT(names) && !ok; i++) {
            if (!(allowed & 1U << i))
                continue;
            words_add(choices, names[i]);
            ok = parser_accept(parser, names[i]);
            item->flags |= (unsigned)ok << i;
        }
        if (!ok) {
            char *typed = g_strndup(token->start, token->length);
            parser_unexpected(parser, allowed ? "a flag" : "an item");
            suggest(parser->error, typed, choices);
            free(typed);
        }
    }
    return ok;
}

static bool parse_real(struct parser *parser, struct item *item)
{
    /* The bounds are read at the scale of the last argument, so that comes first. */
    const size_t bounds = parser->at;
    struct expression *ignored;
    int64_t digits;
    for (int depth = 0, commas = 0; commas < 2; parser->at++) {
        const struct token *token = parser_peek(parser, 0);
        depth += token_is(token, "(") - token_is(token, ")");
        commas += depth == 0 && token_is(token, ",");
        if (depth < 0 || token->kind == TOKEN_END || token->kind == TOKEN_NEWLINE)
            return parser_fail(parser, token->position, "real takes three arguments: low, high and digits");
    }
    if (!parse_constant(parser, "the number of digits", (struct range){0, MAX_DIGITS}, &digits))
        return false;
    item->is_real = true;
    item->digits = (int)digits;
    parser->at = bounds;
    return parse_bounds(parser, item) && parser_expect(parser, ",") && parse_expression(parser, 0, &ignored);
}

static char unescape(const char **at)
{
    *at += **at == '\\';
    return *(*at)++;
}

static bool parse_alphabet(struct parser *parser, struct item *item)
{
    const struct token *token = parser_peek(parser, 0);
    if (token->kind != TOKEN_STRING) {
        parser_unexpected(parser, "an alphabet in quotes, such as \"a-z\"");
        return false;
    }
    char *letters = format_allocate(parser->format, 128);
    for (const char *at = token->start, *end = at + token->length; at < end;) {
        const unsigned char first = (unsigned char)unescape(&at);
        unsigned char last = first;
        if (at + 1 < end && *at == '-') {
            at++;
            last = (unsigned char)unescape(&at);
        }
        if (!isgraph(first) || !isgraph(last))
            return parser_fail(parser, token->position, "an alphabet holds visible ASCII characters only");
        if (first > last)
            return parser_fail(parser, token->position,
                               "the range %c-%c runs backwards; for the character itself, write \\-", first,
                               last);
        for (unsigned char c = first; c <= last; c++)
            if (!strchr(letters, c))
                letters[item->letter_count++] = (char)c;
    }
    item->text = letters;
    parser->at++;
    return item->letter_count > 0 || parser_fail(parser, token->position, "the alphabet is empty");
}

static bool parse_literal(struct parser *parser, struct item *item)
{
    const struct token *token = parser_peek(parser, 0);
    char *word = format_allocate(parser->format, token->length + 1);
    item->text = word;
    for (const char *at = token->start; at < token->start + token->length;)
        *word++ = unescape(&at);
    parser->at++;
    return (*item->text && !strchr(item->text, ' ')) ||
           parser_fail(parser, token->position,
                       "quotes hold exactly one word; write two words as \"A\" \"B\"");
}

static bool parse_string(struct parser *parser, struct item *item)
{
    return parse_count(parser, item) && parser_expect(parser, ",") && parse_alphabet(parser, item) &&
           parse_flags(parser, item, FLAG_DISTINCT);
}

static bool item_follows(const struct parser *parser)
{
    const struct token *after = parser_peek(parser, 2);
    return token_is(parser_peek(parser, 0), ",") &&
           (parser_peek(parser, 1)->kind == TOKEN_STRING || token_is(after, "(") || token_is(after, "="));
}

/* Reads `, item, item...` onto the end of a body, and leaves `*tail` at its new end. */
static bool parse_members(struct parser *parser, const struct item *owner, struct item ***tail)
{
    const int plan_options_size = parser->plan_options_size;
    while (item_follows(parser)) {
        parser->at++;
        struct item *member;
        if (!parse_item(parser, &member))
            return false;
        const bool is_row =
            member->kind == ITEM_SEQUENCE && member->shape == SHAPE_ARRAY && !item_is_open(member);
        if (member->kind > ITEM_LITERAL && !is_row)
            return parser_fail(parser, member->position, "this cannot stand inside %s(...); use repeat",
                               shape_name(owner->shape));
        **tail = member;
        *tail = &member->next;
    }
    parser->plan_options_size = plan_options_size;
    return true;
}

static bool parse_array(struct parser *parser, struct item *item)
{
    struct item **tail = &item->body;
    if (!parse_count(parser, item) || !parse_members(parser, item, &tail))
        return false;
    if (!item->body) {
        parser_accept(parser, ",");
        parser_unexpected(parser, "the array's item, such as int(1, 9)");
        return false;
    }
    const bool comparable = !item->body->next && item->body->kind <= ITEM_WORD;
    return parse_flags(parser, item, FLAG_SORTED | FLAG_DISTINCT) &&
           (comparable || !item->flags ||
            parser_fail(parser, item->position, "sorted and distinct need a single int, real or string"));
}

static struct item *new_index(struct parser *parser, const struct item *owner, struct expression *count)
{
    struct item *index = parser_new_item(parser, ITEM_NUMBER, owner->position);
    index->low = parser_constant(parser, 1);
    index->high = count;
    index->is_vertex = owner->vertices != NULL;
    return index;
}

static bool parse_permutation(struct parser *parser, struct item *item)
{
    if (!parse_fixed_count(parser, item))
        return false;
    item->flags = FLAG_DISTINCT;
    item->body = new_index(parser, item, item->low);
    return true;
}

static bool parse_grid(struct parser *parser, struct item *item)
{
    struct item *row = item->body = parser_new_item(parser, ITEM_WORD, item->position);
    row->next = parser_new_item(parser, ITEM_NEWLINE, item->position);
    return parse_fixed_count(parser, item) && parser_expect(parser, ",") && parse_fixed_count(parser, row) &&
           parser_expect(parser, ",") && parse_alphabet(parser, row);
}

static bool parse_edges(struct parser *parser, struct item *item, unsigned flags)
{
    item->body = new_index(parser, item, item->vertices);
    item->body->next = new_index(parser, item, item->vertices);
    struct item **tail = &item->body->next->next;
    if (!parse_members(parser, item, &tail))
        return false;
    *tail = parser_new_item(parser, ITEM_NEWLINE, item->position);
    return parse_flags(parser, item, flags);
}

static bool parse_tree(struct parser *parser, struct item *item)
{
    if (!parse_expression(parser, 0, &item->vertices))
        return false;
    item->low = item->high = parser_one_less(parser, item->vertices);
    item->flags = FLAG_CONNECTED | FLAG_ACYCLIC;
    return parse_edges(parser, item, 0);
}

static bool parse_graph(struct parser *parser, struct item *item)
{
    return parse_expression(parser, 0, &item->vertices) && parser_expect(parser, ",") &&
           parse_fixed_count(parser, item) &&
           parse_edges(parser, item, FLAG_DIRECTED | FLAG_CONNECTED | FLAG_ACYCLIC | FLAG_MULTI);
}

static bool parse_total(struct parser *parser, struct item *item)
{
    const struct token *name = parser_peek(parser, 0);
    if (name->kind != TOKEN_NAME) {
        parser_unexpected(parser, "a name");
        return false;
    }
    item->text = format_keep(parser->format, name->start, name->length);
    parser->at++;
    return (parser_accept(parser, ",") || parser_fail(parser, parser_peek(parser, 0)->position,
                                                      "total takes one name, a comma and a bound")) &&
           parse_expression(parser, 0, &item->high);
}

static const struct construct {
    const char *name;
    bool (*parse)(struct parser *parser, struct item *item);
    enum item_kind kind;
    enum shape shape;
    bool is_block; /* takes braces in place of parentheses */
} constructs[] = {
    {"int", parse_bounds, .kind = ITEM_NUMBER},
    {"real", parse_real, .kind = ITEM_NUMBER},
    {"string", parse_string, .kind = ITEM_WORD},
    {"array", parse_array, .kind = ITEM_SEQUENCE, .shape = SHAPE_ARRAY},
    {"permutation", parse_permutation, .kind = ITEM_SEQUENCE, .shape = SHAPE_PERMUTATION},
    {"grid", parse_grid, .kind = ITEM_SEQUENCE, .shape = SHAPE_GRID},
    {"tree", parse_tree, .kind = ITEM_SEQUENCE, .shape = SHAPE_TREE},
    {"graph", parse_graph, .kind = ITEM_SEQUENCE, .shape = SHAPE_GRAPH},
    {"repeat", parse_repeat, .kind = ITEM_SEQUENCE, .shape = SHAPE_REPEAT, .is_block = true},
    {"either", parse_either, .kind = ITEM_EITHER, .is_block = true},
    {"total", parse_total, .kind = ITEM_TOTAL},
};

static const struct construct *accept_construct(struct parser *parser)
{
    for (size_t i = 0; i < COUNT(constructs); i++)
        if (parser_accept(parser, constructs[i].name))
            return &constructs[i];

    const struct token *token = parser_peek(parser, 0);
    char *typed = g_strndup(token->start, token->length);
    g_autoptr(GPtrArray) choices = words_new();
    for (size_t i = 0; i < COUNT(constructs); i++)
        words_add(choices, constructs[i].name);
    parser_unexpected(parser, "an item");
    suggest(parser->error, typed, choices);
    free(typed);
    return NULL;
}

bool parse_item(struct parser *parser, struct item **result)
{
    const struct token *name = accept_name(parser);
    const struct token *first = parser_peek(parser, 0);
    struct item *item = *result = parser_new_item(parser, ITEM_LITERAL, first->position);
    if (first->kind == TOKEN_STRING) {
        if (!parse_literal(parser, item))
            return false;
    } else {
        const struct construct *construct = accept_construct(parser);
        if (!construct || !parser_descend(parser))
            return false;
        item->kind = construct->kind;
        item->shape = construct->shape;
        if (construct->is_block ? !construct->parse(parser, item)
                                : !parser_expect(parser, "(") || !construct->parse(parser, item) ||
                                      !parser_expect(parser, ")"))
            return false;
        parser->depth--;
    }
    if (name && item->kind != ITEM_NUMBER)
        return parser_fail(parser, name->position, "only an int or a real can have a name");
    return !name || declare(parser, name, item);
}
