/* Reads the parts that constructs are made of: bounds, counts and sets of letters. */
#include "harness/inputs/format/parser.h"

struct item *parser_new_item(struct parser *parser, enum item_kind kind, struct position position)
{
    struct item *item = format_allocate(parser->format, sizeof *item);
    item->kind = kind;
    item->position = position;
    item->id = parser->format->item_count++;
    item->name = NO_NAME;
    if (kind == ITEM_SEQUENCE) {
        item->sequence.index = NO_NAME;
        item->sequence.first_name = parser->format->name_count;
    }
    return item;
}

static bool check_bounds(struct parser *parser, const struct item *item)
{
    if (!expression_is_constant(item->low) || !expression_is_constant(item->high))
        return true;
    const struct range range = item_bounds(item, NULL, (struct range){0, 0});
    if (range.low > range.high)
        return parser_fail(parser, item->position,
                           "no input can satisfy this: the range from %s to %s is empty", item->low->text,
                           item->high->text);
    if (item->kind != ITEM_NUMBER && range.low < 0)
        return parser_fail(parser, item->position, "a length or a count cannot be negative");
    return true;
}

bool parse_bounds(struct parser *parser, struct item *item)
{
    if (!parse_expression(parser, PURPOSE_BOUND, item->digits, &item->low) || !parser_expect(parser, ","))
        return false;
    if (!parse_expression(parser, PURPOSE_BOUND, item->digits, &item->high))
        return false;
    const struct expression *is_not_empty = parser_combine(parser, OP_AT_MOST, item->low, item->high);
    if (!expression_is_constant(is_not_empty) &&
        item_is_summary(parser->format->names[is_not_empty->last_name].item))
        parser_attach_condition(parser, is_not_empty);
    parser_attach_implied(parser, is_not_empty);
    return check_bounds(parser, item);
}

bool parse_fixed_count(struct parser *parser, struct item *item)
{
    if (!parse_expression(parser, PURPOSE_BOUND, 0, &item->low))
        return false;
    item->high = item->low;
    return check_bounds(parser, item);
}

/* An expression, or an int(...) that the input does not spell out. */
bool parse_count(struct parser *parser, struct item *item)
{
    const struct token *name = parser_accept_name(parser);
    if (name && item->kind != ITEM_WORD)
        return parser_fail(parser, name->position,
                           "a count that is in the input is an item of its own: put it first");
    if (!name && !(parser_sees(parser, 0, "int") && parser_sees(parser, 1, "(")))
        return parse_fixed_count(parser, item);
    item->is_dimension = true;
    if (!parser_expect(parser, "int") || !parser_expect(parser, "("))
        return false;
    if (!parse_bounds(parser, item) || !parser_expect(parser, ")"))
        return false;
    return !name || parser_declare(parser, name, item);
}

bool parser_check_square(struct parser *parser, const struct item *rows, const struct item *columns)
{
    if (!g_str_equal(rows->low->text, columns->low->text))
        return parser_fail(parser, rows->position,
                           "symmetric and zero_diagonal need a square: write the same for rows and columns");
    return true;
}

char parse_escape(const char **at)
{
    if (**at == '\\')
        ++*at;
    return *(*at)++;
}

/* Adds the characters that the quotes list, as in "a-z_", each once and in order. */
bool parse_characters(struct parser *parser, bool allows_space, GString *characters)
{
    const struct token *token = parser_peek(parser, 0);
    if (token->kind != TOKEN_STRING)
        return parser_unexpected(parser, "an alphabet in quotes, such as \"a-z\"");
    for (const char *at = token->start, *end = at + token->length; at < end;) {
        const char first = parse_escape(&at);
        char last = first;
        if (at + 1 < end && *at == '-') {
            at++;
            last = parse_escape(&at);
        }
        if (!g_ascii_isprint(first) || !g_ascii_isprint(last) || (first == ' ' && !allows_space))
            return parser_fail(parser, token->position, "an alphabet holds visible ASCII characters only%s",
                               first == ' ' ? "; for text with spaces, write line(length, \"a-z\")" : "");
        if (first > last)
            return parser_fail(parser, token->position,
                               "the range %c-%c runs backwards; for the character itself, write \\-", first,
                               last);
        for (char c = first; c <= last; c++)
            if (c != ' ' && !strchr(characters->str, c))
                g_string_append_c(characters, c);
    }
    if (characters->len == 0)
        return parser_fail(parser, token->position, "the alphabet is empty");
    parser->at++;
    return true;
}

/* The marks of once() come first among the letters that must appear. */
static bool require_letters(struct parser *parser, struct position position, struct word_item *word,
                            const char *letters)
{
    g_autoptr(GString) required = g_string_new(word->alphabet + word->letter_count);
    for (; letters && *letters; letters++) {
        if (!strchr(word->alphabet, *letters))
            return parser_fail(parser, position, "'%c' is not in the alphabet", *letters);
        if (!strchr(required->str, *letters))
            g_string_append_c(required, *letters);
    }
    if (required->len > MAX_MARKS)
        return parser_fail(parser, position, "once and at_least take %d letters at most", MAX_MARKS);
    word->required = format_keep(parser->format, g_strdup(required->str));
    return parser_expect(parser, ")");
}

bool parse_required_letters(struct parser *parser, struct word_item *word)
{
    const struct position position = parser_peek(parser, 0)->position;
    g_autoptr(GString) letters = g_string_new(word->required);
    return parser_expect(parser, "(") && parse_characters(parser, false, letters) &&
           require_letters(parser, position, word, letters->str);
}

/* Moves the marks to the end of the alphabet, whether or not they were in it. */
bool parse_marks(struct parser *parser, struct word_item *word)
{
    const struct position position = parser_peek(parser, 0)->position;
    g_autoptr(GString) marks = g_string_new(word->alphabet + word->letter_count);
    if (!parser_expect(parser, "(") || !parse_characters(parser, false, marks))
        return false;
    g_autoptr(GString) others = g_string_new(NULL);
    for (const char *letter = word->alphabet; *letter; letter++)
        if (!strchr(marks->str, *letter))
            g_string_append_c(others, *letter);
    if (others->len == 0)
        return parser_fail(parser, position, "once leaves the alphabet no other letter; write distinct");
    word->alphabet = format_keep(parser->format, g_strconcat(others->str, marks->str, NULL));
    word->letter_count = (int)others->len;
    word->mark_count = (int)marks->len;
    return require_letters(parser, position, word, word->required);
}
