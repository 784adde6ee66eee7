/* Reads lines and blocks, and decides where the input's lines end. */
#include "harness/inputs/format/parser.h"

static bool spans_lines(const struct item *item)
{
    return item->kind == ITEM_EITHER || (item->kind == ITEM_SEQUENCE && !item_is_row(item));
}

static bool is_single_line(const struct item *block)
{
    for (; block && block->next; block = block->next)
        if (block->kind == ITEM_NEWLINE || spans_lines(block))
            return false;
    return !block || block->kind == ITEM_NEWLINE;
}

bool either_fold_into_line(struct either_item *either)
{
    for (size_t i = 0; i < either->branch_count; i++)
        if (!is_single_line(either->branches[i]))
            return false;
    for (size_t i = 0; i < either->branch_count; i++) {
        struct item **last = &either->branches[i];
        while (*last && (*last)->next)
            last = &(*last)->next;
        *last = NULL;
    }
    return true;
}

/* Returns the link that follows the newline. */
static struct item **insert_newline(struct parser *parser, struct item **link, struct position position)
{
    struct item *newline = parser_new_item(parser, ITEM_NEWLINE, position);
    newline->next = *link;
    *link = newline;
    return &newline->next;
}

static size_t count_input_items(const struct item *item)
{
    size_t count = 0;
    for (; item; item = item->next)
        count += !item_takes_no_input(item);
    return count;
}

/* Takes the items of one line of the format, puts a newline after each run that shares a line of the input,
 * and returns the end of the list. An either that has company stays within its line, if its branches can. */
static struct item **end_lines(struct parser *parser, struct item **link)
{
    const bool is_shared = count_input_items(*link) > 1;
    const struct item *unfinished = NULL;
    for (; *link; link = &(*link)->next) {
        struct item *item = *link;
        if (item_takes_no_input(item))
            continue;
        const bool was_folded =
            is_shared && item->kind == ITEM_EITHER && either_fold_into_line(&item->either);
        if (was_folded || !spans_lines(item)) {
            unfinished = item;
        } else if (unfinished) {
            link = insert_newline(parser, link, unfinished->position);
            unfinished = NULL;
        }
    }
    return unfinished ? insert_newline(parser, link, unfinished->position) : link;
}

static bool block_ends(const struct parser *parser)
{
    return parser_peek(parser, 0)->kind == TOKEN_END || parser_sees(parser, 0, "}");
}

static bool parse_todo(struct parser *parser)
{
    const struct token *token = parser_peek(parser, 2);
    const int line = parser_peek(parser, 0)->position.line;
    parser->at += 2;
    if (token->kind != TOKEN_STRING)
        return parser_unexpected(parser, "what is left to do, in quotes");
    char *text = format_allocate(parser->format, token->length + 1);
    const struct todo todo = {line, text};
    for (const char *at = token->start; at < token->start + token->length;)
        *text++ = parse_escape(&at);
    g_array_append_val(parser->format->todos, todo);
    parser->at++;
    return parser_expect(parser, ")");
}

static bool sees_todo(const struct parser *parser)
{
    return parser_sees(parser, 0, "todo") && parser_sees(parser, 1, "(");
}

bool parse_lines(struct parser *parser, struct item **line)
{
    while (!block_ends(parser)) {
        struct item **tail = line;
        while (!block_ends(parser) && !parser_accept(parser, "\n"))
            if (!(sees_todo(parser) ? parse_todo(parser) : parser->parse_item(parser, &tail)))
                return false;
        line = end_lines(parser, line);
    }
    return true;
}

static void skip_newlines(struct parser *parser)
{
    while (parser_accept(parser, "\n"))
        continue;
}

bool parse_block(struct parser *parser, struct item **block)
{
    skip_newlines(parser);
    const struct position brace = parser_peek(parser, 0)->position;
    const struct outer_scope outer = parser_enter_scope(parser);
    if (!parser_expect(parser, "{") || !parse_lines(parser, block))
        return false;
    parser_leave_scope(parser, outer);
    if (!parser_accept(parser, "}"))
        return parser_fail(parser, brace, "this \"{\" is never closed");
    return true;
}

/* No word is reserved: "or" continues an either only if a brace follows it. */
static bool accept_or(struct parser *parser)
{
    const size_t start = parser->at;
    skip_newlines(parser);
    if (parser_accept(parser, "or")) {
        skip_newlines(parser);
        if (parser_sees(parser, 0, "{"))
            return true;
    }
    parser->at = start;
    return false;
}

static void count_item(struct item *item, void *context)
{
    size_t *count = context;
    *count += item->kind != ITEM_REQUIRE;
}

/* An insertion sort, which keeps branches of one length in their order. */
static void order_branches(struct parser *parser, struct either_item *either)
{
    size_t lengths[MAX_BRANCHES] = {0};
    size_t *order = format_allocate(parser->format, either->branch_count * sizeof *order);
    for (size_t branch = 0; branch < either->branch_count; branch++) {
        block_visit(either->branches[branch], count_item, &lengths[branch]);
        size_t at = branch;
        for (; at > 0 && lengths[order[at - 1]] < lengths[branch]; at--)
            order[at] = order[at - 1];
        order[at] = branch;
    }
    either->reading_order = order;
}

bool parse_either(struct parser *parser, struct item *item)
{
    struct either_item *either = &item->either;
    either->branches = format_allocate(parser->format, MAX_BRANCHES * sizeof(struct item *));
    do {
        if (either->branch_count == MAX_BRANCHES)
            return parser_fail(parser, item->position, "an either may have %d branches at most",
                               MAX_BRANCHES);
        if (!parse_block(parser, &either->branches[either->branch_count++]))
            return false;
    } while (accept_or(parser));
    if (either->branch_count == 1)
        return parser_fail(parser, item->position, "either needs a second block: or { ... }");
    order_branches(parser, either);
    return true;
}
