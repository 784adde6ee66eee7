/* Reads lines and blocks, and decides where the input's lines end. */
#include "harness/format/parser.h"

#include <string.h>

static bool spans_lines(const struct item *item)
{
    return item->kind == ITEM_EITHER ||
           (item->kind == ITEM_SEQUENCE && item->shape != SHAPE_ARRAY && item->shape != SHAPE_PERMUTATION);
}

static bool is_single_line(const struct item *block)
{
    for (; block && block->next; block = block->next)
        if (block->kind == ITEM_NEWLINE || spans_lines(block))
            return false;
    return !block || block->kind == ITEM_NEWLINE;
}

/* An either that shares its line with other items stays within that line, if its branches can. */
static bool fold_into_line(struct item *item)
{
    for (size_t i = 0; i < item->branch_count; i++)
        if (!is_single_line(item->branches[i]))
            return false;
    for (size_t i = 0; i < item->branch_count; i++) {
        struct item **link = &item->branches[i];
        while (*link && (*link)->next)
            link = &(*link)->next;
        *link = NULL;
    }
    return item->branch_count > 0;
}

static void insert_newline(struct parser *parser, struct item **link, struct position position)
{
    struct item *newline = parser_new_item(parser, ITEM_NEWLINE, position);
    newline->next = *link;
    *link = newline;
}

/* Puts a newline after each run of items that share a line, and returns the end of the list. */
static struct item **end_lines(struct parser *parser, struct item **link, size_t item_count)
{
    const struct item *unfinished = NULL;
    for (; *link; link = &(*link)->next) {
        struct item *item = *link;
        if (item->kind == ITEM_TOTAL)
            continue;
        if (!spans_lines(item) || (item_count > 1 && fold_into_line(item))) {
            unfinished = item;
        } else if (unfinished) {
            insert_newline(parser, link, unfinished->position);
            link = &(*link)->next;
            unfinished = NULL;
        }
    }
    if (!unfinished)
        return link;
    insert_newline(parser, link, unfinished->position);
    return &(*link)->next;
}

static bool block_ends(const struct parser *parser)
{
    return parser_peek(parser, 0)->kind == TOKEN_END || token_is(parser_peek(parser, 0), "}");
}

static bool parse_lines(struct parser *parser, struct item **tail)
{
    while (!block_ends(parser)) {
        size_t item_count = 0;
        for (struct item **link = tail; !block_ends(parser) && !parser_accept(parser, "\n");
             link = &(*link)->next) {
            if (!parse_item(parser, link))
                return false;
            item_count += (*link)->kind != ITEM_TOTAL;
        }
        tail = end_lines(parser, tail, item_count);
    }
    return true;
}

static void skip_newlines(struct parser *parser)
{
    while (parser_accept(parser, "\n"))
        continue;
}

static bool parse_block(struct parser *parser, struct item **block)
{
    skip_newlines(parser);
    const struct position brace = parser_peek(parser, 0)->position;
    const int plan_options_size = parser->plan_options_size;
    if (!parser_expect(parser, "{") || !parse_lines(parser, block))
        return false;
    parser->plan_options_size = plan_options_size;
    return parser_accept(parser, "}") || parser_fail(parser, brace, "this \"{\" is never closed");
}

bool parse_repeat(struct parser *parser, struct item *item)
{
    if (!parse_count(parser, item) || !parse_block(parser, &item->body))
        return false;
    const struct item *first = item->body;
    while (first && first->kind == ITEM_TOTAL)
        first = first->next;
    return first || parser_fail(parser, item->position, "this block is empty");
}

/* No word is reserved: "or" continues an either only if a brace follows it. */
static bool accept_or(struct parser *parser)
{
    const size_t start = parser->at;
    skip_newlines(parser);
    if (parser_accept(parser, "or")) {
        skip_newlines(parser);
        if (token_is(parser_peek(parser, 0), "{"))
            return true;
    }
    parser->at = start;
    return false;
}

static void count_item(struct item *item, void *count)
{
    (void)item;
    ++*(size_t *)count;
}

static void order_branches(struct parser *parser, struct item *item)
{
    size_t lengths[MAX_BRANCHES] = {0};
    size_t *order = item->reading_order = format_allocate(parser->format, item->branch_count * sizeof *order);
    for (size_t branch = 0; branch < item->branch_count; branch++) {
        block_visit(item->branches[branch], count_item, &lengths[branch]);
        size_t at = branch;
        for (; at > 0 && lengths[order[at - 1]] < lengths[branch]; at--)
            order[at] = order[at - 1];
        order[at] = branch;
    }
}

bool parse_either(struct parser *parser, struct item *item)
{
    item->branches = format_allocate(parser->format, MAX_BRANCHES * sizeof(struct item *));
    do {
        if (item->branch_count == MAX_BRANCHES)
            return parser_fail(parser, item->position, "an either may have %d branches at most",
                               MAX_BRANCHES);
        if (!parse_block(parser, &item->branches[item->branch_count++]))
            return false;
    } while (accept_or(parser));
    order_branches(parser, item);
    return item->branch_count > 1 ||
           parser_fail(parser, item->position, "either needs a second block: or { ... }");
}

static bool parse_file(struct parser *parser)
{
    if (!parse_lines(parser, &parser->format->items))
        return false;
    const struct token *last = parser_peek(parser, 0);
    if (last->kind != TOKEN_END)
        return parser_fail(parser, last->position, "this \"}\" closes nothing");
    return parser->format->items || parser_fail(parser, (struct position){1, 1}, "the format is empty");
}

struct format *format_parse(const char *label, const GString *source, struct error *error)
{
    struct format *format = g_malloc0_n(1, sizeof *format);
    format->label = format_keep(format, label, strlen(label));
    struct parser parser = {.format = format, .error = error};
    const bool ok = parser_tokenize(&parser, source) && parse_file(&parser) && parser_resolve(&parser);
    free(parser.tokens.items);
    if (ok)
        return format;
    format_free(format);
    return NULL;
}
