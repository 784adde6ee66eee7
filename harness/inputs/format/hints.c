/* What people write from habit of other languages, and the form that says it here. */
#include "harness/inputs/format/parser.h"

struct format_hint {
    const char *typed; /* words, separated by spaces */
    const char *advice;
};

static const char bounds_advice[] = "write bounds as n=int(1, 100), and a condition as require(a < b)";

static const struct format_hint item_hints[] = {
    {"long ll int64 integer number num range", "write int(low, high)"},
    {"ull uint64 biginteger bignum big huge", "write bigint(0, 2^64 - 1)"},
    {"float double decimal", "write real(low, high, digits)"},
    {"word token char letters", "write string(length, \"a-z\")"},
    {"text sentence getline", "write line(length, \"a-z\")"},
    {"list vector ints sequence seq", "write array(length, item)"},
    {"parents parent", "write array(n - 1 as i, int(1, i))"},
    {"board maze map", "write grid(rows, columns, \".#\")"},
    {"table array2d", "write matrix(rows, columns, item)"},
    {"edges dag", "write graph(n, m, flags)"},
    {"brackets parentheses parens balanced", "write string(2 * n, \"()\", balanced)"},
    {"time clock date concat", "write join(int(0, 23, width(2)), \":\", int(0, 59, width(2)))"},
    {"for foreach loop while times", "write repeat n { ... }, or repeat n as i { ... }"},
    {"points", "write repeat n distinct { ... }"},
    {"choice choose oneof one_of switch else or", "write either { ... } or { ... }"},
    {"assert ensure ensuref check where if constraint assume", "write require(condition)"},
    {"sum", "write total(n, 2e5), or a=array(...) and then require(sum(a) <= 2e5)"},
    {"todo", "a todo stands on a line of its own: todo(\"P is a prime\")"},
};

static const struct format_hint flag_hints[] = {
    {"ascending increasing rising nondecreasing non_decreasing",
     "write sorted, and add distinct to forbid ties"},
    {"decreasing falling reversed reverse desc nonincreasing non_increasing",
     "write descending, and add distinct to forbid ties"},
    {"strict strictly unique different", "write distinct"},
    {"alternating neighbours_differ neighbors_differ adjacent_distinct", "write adjacent_differ"},
    {"zero zero_indexed zero_index from_zero 0", "write zero_based"},
    {"dag", "write directed, acyclic"},
    {"undirected simple", "a graph is simple and undirected unless flagged"},
    {"multigraph", "write multi"},
    {"loop self_loops", "write loops"},
    {"repeated repeats multi_edges duplicates", "write parallel"},
    {"edge", "in a tree or a graph, edge comes before the flags, and only once"},
    {"primes", "write prime"},
    {"polygon hull", "write convex"},
    {"collinear noncollinear general_position", "write no_three_in_line"},
    {"atleast contains", "write at_least(\".\")"},
    {"weighted", "give the weight as an item: graph(n, m, int(1, 1e9))"},
    {"brackets regular", "write balanced"},
};

static const struct format_hint token_hints[] = {
    {"< <= > >= == != and or", "a condition stands by itself, as in require(a < b)"},
    {"mod", "write %"},
    {"as in", "only array and repeat have an index: array(n as i, int(1, i))"},
};

static const char *look_up(const struct format_hint *hints, size_t count, const struct token *token)
{
    g_autofree char *typed = g_ascii_strdown(token->start, (gssize)token->length);
    for (size_t i = 0; i < count && token->kind != TOKEN_STRING; i++) {
        g_auto(GStrv) words = g_strsplit(hints[i].typed, " ", 0);
        if (g_strv_contains((const char *const *)words, typed))
            return hints[i].advice;
    }
    return NULL;
}

const char *hint_for_character(uint32_t character)
{
    const bool is_curly_quote = character >= 0x2018 && character <= 0x201d;
    if (character == '\'' || is_curly_quote)
        return "use plain double quotes";
    switch (character) {
    case '&':
    case '|':
    case '!':
        return "write and, or, not";
    case '[':
        return "write array(n, int(1, 9)), or array(n as i, ...) to use the position";
    case ':':
        return "a block goes in braces, and 12:34 is join(int(0, 23), \":\", int(0, 59))";
    case 0x2264: /* less than or equal to */
    case 0x2265: /* greater than or equal to */
        return bounds_advice;
    case 0x00d7: /* the multiplication sign */
    case 0x00b7: /* the middle dot */
        return "write a product with *";
    case 0x2212: /* the minus sign */
        return "use a plain hyphen for minus";
    default:
        return NULL;
    }
}

const char *hint_for_token(const struct token *token)
{
    const struct token *next = token + 1;
    if (token_is(token, "="))
        return "compare with ==";
    if (token_is(token, ",") && next->kind == TOKEN_NUMBER && next->start == token->start + 1 &&
        next->length == 3)
        return "write a number with no commas, as 200000 or 2e5";
    return look_up(token_hints, COUNT(token_hints), token);
}

const char *hint_for_item(const struct token *token)
{
    if (token->kind != TOKEN_END && (token_is(token + 1, "<") || token_is(token + 1, "<=")))
        return bounds_advice;
    if (token->kind == TOKEN_NUMBER)
        return "a fixed word goes in quotes, as in \"0\"";
    return look_up(item_hints, COUNT(item_hints), token);
}

const char *hint_for_flag(const struct token *token)
{
    return look_up(flag_hints, COUNT(flag_hints), token);
}
