/* Reads the flags that end a construct, such as `sorted` or `once("SE")`. */
#include "harness/inputs/format/parser.h"

#include "harness/base/suggest.h"

static const struct flag {
    const char *name;
    unsigned bit;
    unsigned excludes;
    const char *owners;
} flags[] = {
    {.name = "sorted", .bit = FLAG_SORTED, .excludes = FLAG_DESCENDING, .owners = "array, int and real"},
    {.name = "descending", .bit = FLAG_DESCENDING, .owners = "array, int and real"},
    {.name = "distinct", .bit = FLAG_DISTINCT, .owners = "array, string, repeat, int and real"},
    {.name = "adjacent_differ", .bit = FLAG_ADJACENT_DIFFER, .owners = "array, string and repeat"},
    {.name = "balanced",
     .bit = FLAG_BALANCED,
     .excludes = FLAG_DISTINCT | FLAG_ADJACENT_DIFFER | FLAGS_OF_PRESENCE,
     .owners = "string"},
    {.name = "once",
     .bit = FLAG_ONCE,
     .excludes = FLAG_DISTINCT | FLAG_ADJACENT_DIFFER | FLAGS_OF_SQUARES,
     .owners = "string and grid"},
    {.name = "at_least",
     .bit = FLAG_AT_LEAST,
     .excludes = FLAG_DISTINCT | FLAG_ADJACENT_DIFFER | FLAGS_OF_SQUARES,
     .owners = "string and grid"},
    {.name = "prime", .bit = FLAG_PRIME, .owners = "int"},
    {.name = "convex", .bit = FLAG_CONVEX, .owners = "repeat"},
    {.name = "no_three_in_line", .bit = FLAG_NO_THREE_IN_LINE, .owners = "repeat"},
    {.name = "symmetric", .bit = FLAG_SYMMETRIC, .owners = "matrix and grid"},
    {.name = "zero_diagonal", .bit = FLAG_ZERO_DIAGONAL, .owners = "matrix and grid"},
    {.name = "any_spaces", .bit = FLAG_ANY_SPACES, .owners = "line"},
    {.name = "directed", .bit = GRAPH_DIRECTED, .owners = "graph"},
    {.name = "connected", .bit = GRAPH_CONNECTED, .owners = "graph"},
    {.name = "acyclic", .bit = GRAPH_ACYCLIC, .owners = "graph"},
    {.name = "multi", .bit = GRAPH_MULTI, .owners = "graph"},
    {.name = "loops", .bit = GRAPH_LOOPS, .owners = "graph"},
    {.name = "parallel", .bit = GRAPH_PARALLEL, .owners = "graph"},
    {.name = "ordered", .bit = FLAG_ORDERED, .owners = "tree and graph"},
    {.name = "zero_based", .bit = FLAG_ZERO_BASED, .owners = "permutation, tree and graph"},
};

static const struct flag *find_flag(const struct token *token)
{
    for (size_t i = 0; i < COUNT(flags); i++)
        if (token_is(token, flags[i].name))
            return &flags[i];
    return NULL;
}

static bool unknown_flag(struct parser *parser, unsigned allowed)
{
    const struct token *token = parser_peek(parser, 0);
    parser_unexpected(parser, "a flag");
    const char *hint = hint_for_flag(token);
    if (hint) {
        error_append(parser->error, "; %s", hint);
        return false;
    }
    g_autofree char *typed = token_text(token);
    g_autoptr(GPtrArray) choices = words_new();
    for (size_t i = 0; i < COUNT(flags); i++)
        if (allowed & flags[i].bit)
            words_add(choices, flags[i].name);
    suggest(parser->error, typed, choices);
    return false;
}

static unsigned *flags_of(struct item *item)
{
    if (item->kind == ITEM_NUMBER)
        return &item->number.flags;
    return item->kind == ITEM_WORD ? &item->word.flags : &item->sequence.flags;
}

bool parse_flag(struct parser *parser, struct item *item, unsigned allowed)
{
    const struct token *token = parser_peek(parser, 0);
    const struct flag *flag = find_flag(token);
    if (!flag)
        return unknown_flag(parser, allowed);
    if (!(allowed & flag->bit))
        return parser_fail(parser, token->position, "%s is a flag of %s", flag->name, flag->owners);
    unsigned *given = flags_of(item);
    for (const struct flag *other = flags; other < flags + COUNT(flags); other++)
        if ((*given & other->bit) && ((flag->excludes & other->bit) || (other->excludes & flag->bit)))
            return parser_fail(parser, token->position, "%s cannot go with %s", flag->name, other->name);
    *given |= flag->bit;
    parser->at++;
    if (flag->bit == FLAG_AT_LEAST)
        return parse_required_letters(parser, &item->word);
    return flag->bit != FLAG_ONCE || parse_marks(parser, &item->word);
}

bool parse_flags(struct parser *parser, struct item *item, unsigned allowed)
{
    while (parser_accept(parser, ","))
        if (!parse_flag(parser, item, allowed))
            return false;
    return true;
}
