/* Reads the constructs that are made of letters: literals, strings, lines and grids. */
#include "harness/format/parser.h"

static char unescape(const char **at)
{
    if (**at == '\\')
        ++*at;
    return *(*at)++;
}

/* Adds the characters that the quotes list, as in "a-z_", each once and in order. */
static bool parse_characters(struct parser *parser, bool allows_space, GString *characters)
{
    const struct token *token = parser_peek(parser, 0);
    if (token->kind != TOKEN_STRING)
        return parser_unexpected(parser, "an alphabet in quotes, such as \"a-z\"");
    for (const char *at = token->start, *end = at + token->length; at < end;) {
        const char first = unescape(&at);
        char last = first;
        if (at + 1 < end && *at == '-') {
            at++;
            last = unescape(&at);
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

static bool parse_alphabet(struct parser *parser, struct word_item *word)
{
    g_autoptr(GString) alphabet = g_string_new(NULL);
    if (!parser_expect(parser, ",") || !parse_characters(parser, word->role == WORD_LINE, alphabet))
        return false;
    if (word->role == WORD_LINE)
        g_string_append_c(alphabet, ' ');
    word->alphabet = format_keep(parser->format, g_strdup(alphabet->str));
    word->letter_count = (int)alphabet->len;
    return true;
}

/* Moves the marks to the end of the alphabet, whether or not they were in it. */
bool parse_marks(struct parser *parser, struct word_item *word)
{
    const struct position position = parser_peek(parser, 0)->position;
    g_autoptr(GString) marks = g_string_new(word->alphabet + word->letter_count);
    if (!parser_expect(parser, "(") || !parse_characters(parser, false, marks))
        return false;
    if (marks->len > MAX_MARKS)
        return parser_fail(parser, position, "once takes %d letters at most", MAX_MARKS);
    g_autoptr(GString) others = g_string_new(NULL);
    for (const char *letter = word->alphabet; *letter; letter++)
        if (!strchr(marks->str, *letter))
            g_string_append_c(others, *letter);
    if (others->len == 0)
        return parser_fail(parser, position, "once leaves the alphabet no other letter; write distinct");
    word->alphabet = format_keep(parser->format, g_strconcat(others->str, marks->str, NULL));
    word->letter_count = (int)others->len;
    word->mark_count = (int)marks->len;
    return parser_expect(parser, ")");
}

bool parse_literal(struct parser *parser, struct item *item)
{
    const struct token *token = parser_peek(parser, 0);
    char *text = format_allocate(parser->format, token->length + 1);
    item->literal.text = text;
    for (const char *at = token->start; at < token->start + token->length;)
        *text++ = unescape(&at);
    if (!*item->literal.text || strchr(item->literal.text, ' '))
        return parser_fail(parser, token->position,
                           "quotes hold exactly one word; write two words as \"A\" \"B\"");
    parser->at++;
    return true;
}

/* These two tell generators which sizes a flag leaves, as if the format had required it. */
static void note_room_for_marks(struct parser *parser, struct expression *cells, const struct word_item *word)
{
    if (word->mark_count > 0)
        parser_attach_condition(
            parser, parser_combine(parser, OP_AT_LEAST, cells, parser_constant(parser, word->mark_count)));
}

static void note_even_length(struct parser *parser, struct expression *length)
{
    struct expression *parity = parser_combine(parser, OP_MODULO, length, parser_constant(parser, 2));
    parser_attach_condition(parser, parser_combine(parser, OP_EQUAL, parity, parser_constant(parser, 0)));
}

bool parse_string(struct parser *parser, struct item *item)
{
    struct word_item *word = &item->word;
    word->role = WORD_STRING;
    if (!parse_count(parser, item) || !parse_alphabet(parser, word))
        return false;
    if (!parse_flags(parser, item, FLAG_DISTINCT | FLAG_ADJACENT_DIFFER | FLAG_BALANCED | FLAG_ONCE))
        return false;
    if ((word->flags & FLAG_BALANCED) && word->letter_count % 2 != 0)
        return parser_fail(parser, item->position, "balanced needs an alphabet of pairs, such as \"()[]\"");
    if (item_is_open(item))
        return true;
    if (word->flags & FLAG_BALANCED)
        note_even_length(parser, item->low);
    note_room_for_marks(parser, item->low, word);
    return true;
}

bool parse_line(struct parser *parser, struct item *item)
{
    item->word.role = WORD_LINE;
    if (!parse_count(parser, item) || !parse_alphabet(parser, &item->word))
        return false;
    return parse_flags(parser, item, FLAG_ANY_SPACES);
}

/* The rules of a grid are about letters, so its row has the flags. */
bool parse_grid(struct parser *parser, struct item *item)
{
    struct item *row = parser_new_item(parser, ITEM_WORD, item->position);
    row->word.role = WORD_ROW;
    row->next = parser_new_item(parser, ITEM_NEWLINE, item->position);
    item->sequence.shape = SHAPE_GRID;
    item->sequence.body = row;
    if (!parse_fixed_count(parser, item) || !parser_expect(parser, ",") || !parse_fixed_count(parser, row))
        return false;
    if (!parse_alphabet(parser, &row->word) || !parse_flags(parser, row, FLAG_ONCE | FLAGS_OF_SQUARES))
        return false;
    note_room_for_marks(parser, parser_combine(parser, OP_MULTIPLY, item->low, row->low), &row->word);
    return !(row->word.flags & FLAGS_OF_SQUARES) || parser_check_square(parser, item, row);
}
