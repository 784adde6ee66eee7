/* Reads the constructs that are made of letters: literals, strings, lines and grids. */
#include "harness/inputs/format/parser.h"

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

bool parse_literal(struct parser *parser, struct item *item)
{
    const struct token *token = parser_peek(parser, 0);
    char *text = format_allocate(parser->format, token->length + 1);
    item->literal.text = text;
    for (const char *at = token->start; at < token->start + token->length;)
        *text++ = parse_escape(&at);
    if (!*item->literal.text || strchr(item->literal.text, ' '))
        return parser_fail(parser, token->position,
                           "quotes hold exactly one word; write two words as \"A\" \"B\"");
    parser->at++;
    return true;
}

/* These two tell generators which sizes a flag leaves, as if the format had required it. */
static void note_room_for_marks(struct parser *parser, struct expression *cells, const struct word_item *word)
{
    if (word->required)
        parser_attach_condition(parser, parser_combine(parser, OP_AT_LEAST, cells,
                                                       parser_constant(parser, word_required_count(word))));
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
    if (!parse_flags(parser, item, FLAG_DISTINCT | FLAG_ADJACENT_DIFFER | FLAG_BALANCED | FLAGS_OF_PRESENCE))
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
    if (!parse_alphabet(parser, &row->word) ||
        !parse_flags(parser, row, FLAGS_OF_PRESENCE | FLAGS_OF_SQUARES))
        return false;
    note_room_for_marks(parser, parser_combine(parser, OP_MULTIPLY, item->low, row->low), &row->word);
    return !(row->word.flags & FLAGS_OF_SQUARES) || parser_check_square(parser, item, row);
}
