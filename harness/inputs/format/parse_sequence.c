/* Reads arrays, permutations, matrices, trees, graphs and repeats. */
#include "harness/inputs/format/parser.h"

static bool member_follows(const struct parser *parser)
{
    if (!parser_sees(parser, 0, ","))
        return false;
    return parser_peek(parser, 1)->kind == TOKEN_STRING || parser_sees(parser, 2, "(") ||
           parser_sees(parser, 2, "=") || parser_sees(parser, 2, "{");
}

static bool can_be_member(struct item *item)
{
    switch (item->kind) {
    case ITEM_SEQUENCE:
        return item->sequence.shape == SHAPE_ARRAY && !item_is_open(item);
    case ITEM_EITHER:
        return either_fold_into_line(&item->either);
    case ITEM_WORD:
        return item->word.role != WORD_LINE;
    default:
        return item->kind != ITEM_TOTAL;
    }
}

/* Reads `, item, item...` onto the end of a body, and leaves `*tail` at its new end. */
static bool parse_members(struct parser *parser, const struct item *owner, struct item ***tail)
{
    while (member_follows(parser)) {
        parser->at++;
        struct item **member = *tail;
        if (!parser->parse_item(parser, tail))
            return false;
        if (!can_be_member(*member))
            return parser_fail(parser, (*member)->position, "this cannot stand inside %s(...); use repeat",
                               shape_name(owner->sequence.shape));
    }
    return true;
}

static struct item *new_label(struct parser *parser, const struct item *owner, struct expression *count,
                              enum number_role role)
{
    struct item *label = parser_new_item(parser, ITEM_NUMBER, owner->position);
    label->low = parser_constant(parser, 1);
    label->high = count;
    label->number.role = role;
    return label;
}

static void count_from_zero(struct parser *parser, struct item *label)
{
    label->low = parser_constant(parser, 0);
    label->high = parser_one_less(parser, label->high);
}

/* Reads `as name`, if it is there. */
static bool parse_index(struct parser *parser, struct item *item)
{
    if (!parser_accept(parser, "as"))
        return true;
    const struct token *name = parser_peek(parser, 0);
    if (name->kind != TOKEN_NAME)
        return parser_unexpected(parser, "a name for the position, such as i");
    parser->at++;
    struct item *index = new_label(parser, item, item->high, NUMBER_INDEX);
    if (!parser_declare(parser, name, index))
        return false;
    item->sequence.index = index->name;
    return true;
}

static const struct item *skip_rules(const struct item *item)
{
    while (item && item_takes_no_input(item))
        item = item->next;
    return item;
}

static bool parse_elements(struct parser *parser, struct item *item)
{
    struct item **tail = &item->sequence.body;
    const struct outer_scope outer = parser_enter_scope(parser);
    if (!parse_members(parser, item, &tail))
        return false;
    parser_leave_scope(parser, outer);
    if (skip_rules(item->sequence.body))
        return true;
    parser_accept(parser, ",");
    return parser_unexpected(parser, "the array's item, such as int(1, 9)");
}

static bool is_single(const struct item *body, enum item_kind kind)
{
    return body->kind == kind && !skip_rules(body->next);
}

bool parse_array(struct parser *parser, struct item *item)
{
    struct sequence_item *array = &item->sequence;
    array->shape = SHAPE_ARRAY;
    if (!parse_count(parser, item))
        return false;
    const struct outer_scope outer = parser_enter_scope(parser);
    if (!parse_index(parser, item) || !parse_elements(parser, item))
        return false;
    parser_leave_scope(parser, outer);
    if (!parse_flags(parser, item, FLAGS_OF_ORDER | FLAG_DISTINCT | FLAG_ADJACENT_DIFFER))
        return false;
    if (!(array->flags & FLAGS_OF_ORDER))
        return true;
    if (!is_single(array->body, ITEM_NUMBER) && !is_single(array->body, ITEM_WORD))
        return parser_fail(parser, item->position, "sorted and descending need a single int, real or string");
    if (array->flags & FLAG_ADJACENT_DIFFER)
        array->flags |= FLAG_DISTINCT; /* in order, they are one rule */
    return true;
}

bool parse_permutation(struct parser *parser, struct item *item)
{
    struct sequence_item *permutation = &item->sequence;
    permutation->shape = SHAPE_PERMUTATION;
    permutation->flags = FLAG_DISTINCT;
    if (!parse_fixed_count(parser, item) || !parse_flags(parser, item, FLAG_ZERO_BASED))
        return false;
    permutation->body = new_label(parser, item, item->low, NUMBER_PLAIN);
    if (permutation->flags & FLAG_ZERO_BASED)
        count_from_zero(parser, permutation->body);
    return true;
}

bool parse_matrix(struct parser *parser, struct item *item)
{
    struct item *row = parser_new_item(parser, ITEM_SEQUENCE, item->position);
    row->sequence.shape = SHAPE_ARRAY;
    row->next = parser_new_item(parser, ITEM_NEWLINE, item->position);
    item->sequence.shape = SHAPE_MATRIX;
    item->sequence.body = row;
    parser->holder.sequence = NULL; /* its cells are no column */
    if (!parse_fixed_count(parser, item) || !parser_expect(parser, ",") || !parse_fixed_count(parser, row))
        return false;
    if (!parse_elements(parser, row) || !parse_flags(parser, item, FLAGS_OF_SQUARES))
        return false;
    if (!item->sequence.flags)
        return true;
    if (!is_single(row->sequence.body, ITEM_NUMBER))
        return parser_fail(parser, item->position, "symmetric and zero_diagonal need a single int or real");
    if (number_flags(row->sequence.body) && (item->sequence.flags & FLAG_ZERO_DIAGONAL))
        return parser_fail(parser, item->position, "zero_diagonal cannot go with prime");
    row->sequence.body->number.role = NUMBER_CELL;
    return parser_check_square(parser, item, row);
}

/* Reads the items of an edge's line. Its ends stand where the word `edge` does, or else first. */
static bool parse_edge_line(struct parser *parser, struct item *item)
{
    struct sequence_item *graph = &item->sequence;
    struct item *to = graph->ends->next;
    struct item **tail = &graph->body;
    if (!parse_members(parser, item, &tail))
        return false;
    if (!parser_sees(parser, 0, ",") || !parser_sees(parser, 1, "edge")) {
        to->next = graph->body;
        *(graph->body ? tail : &to->next) = parser_new_item(parser, ITEM_NEWLINE, item->position);
        graph->body = graph->ends;
        return true;
    }
    for (const struct item *before = graph->body; before; before = before->next) {
        if (before->kind != ITEM_NUMBER && before->kind != ITEM_LITERAL && !item_takes_no_input(before))
            return parser_fail(parser, before->position,
                               "only numbers and words in quotes can come before edge");
        graph->ends_at += before->kind == ITEM_NUMBER;
    }
    parser->at += 2;
    *tail = graph->ends;
    tail = &to->next;
    if (!parse_members(parser, item, &tail))
        return false;
    *tail = parser_new_item(parser, ITEM_NEWLINE, item->position);
    return true;
}

/* Edges that all point to a higher vertex make no cycle, and two cannot differ only in their direction. */
static unsigned with_order_implied(unsigned flags)
{
    if (!(flags & FLAG_ORDERED) || !(flags & GRAPH_DIRECTED))
        return flags;
    return graph_allows_loops(flags) ? flags & ~(unsigned)GRAPH_DIRECTED : flags | GRAPH_ACYCLIC;
}

static bool parse_edges(struct parser *parser, struct item *item, unsigned allowed_flags)
{
    struct sequence_item *graph = &item->sequence;
    graph->ends = new_label(parser, item, graph->vertices, NUMBER_VERTEX);
    graph->ends->next = new_label(parser, item, graph->vertices, NUMBER_VERTEX);
    const struct outer_scope outer = parser_enter_scope(parser);
    if (!parse_edge_line(parser, item))
        return false;
    parser_leave_scope(parser, outer);
    if (!parse_flags(parser, item, allowed_flags | FLAG_ZERO_BASED | FLAG_ORDERED))
        return false;
    if ((graph->flags & GRAPH_MULTI) == GRAPH_LOOPS && (graph->flags & GRAPH_ACYCLIC))
        return parser_fail(parser, item->position, "acyclic cannot go with loops");
    graph->flags = with_order_implied(graph->flags);
    if (graph->flags & FLAG_ZERO_BASED) {
        count_from_zero(parser, graph->ends);
        count_from_zero(parser, graph->ends->next);
    }
    return true;
}

bool parse_tree(struct parser *parser, struct item *item)
{
    item->sequence.shape = SHAPE_TREE;
    item->sequence.flags = GRAPH_TREE;
    if (!parse_expression(parser, PURPOSE_BOUND, 0, &item->sequence.vertices))
        return false;
    item->low = parser_one_less(parser, item->sequence.vertices);
    item->high = item->low;
    return parse_edges(parser, item, 0);
}

bool parse_graph(struct parser *parser, struct item *item)
{
    item->sequence.shape = SHAPE_GRAPH;
    if (!parse_expression(parser, PURPOSE_BOUND, 0, &item->sequence.vertices) || !parser_expect(parser, ","))
        return false;
    if (!parse_fixed_count(parser, item))
        return false;
    return parse_edges(parser, item, GRAPH_DIRECTED | GRAPH_CONNECTED | GRAPH_ACYCLIC | GRAPH_MULTI);
}

static bool is_coordinate(const struct item *item)
{
    return item && item->kind == ITEM_NUMBER && !item_is_pick(item) && !item->joins_next;
}

static bool check_points(struct parser *parser, const struct item *repeat)
{
    const struct item *x = repeat->sequence.body;
    if (!is_coordinate(x) || !is_coordinate(x->next))
        return parser_fail(parser, repeat->position,
                           "convex and no_three_in_line need a block that begins with two numbers, x and y");
    return true;
}

bool parse_repeat(struct parser *parser, struct item *item)
{
    item->sequence.shape = SHAPE_REPEAT;
    if (!parse_count(parser, item))
        return false;
    const struct outer_scope outer = parser_enter_scope(parser);
    while (parser_peek(parser, 0)->kind == TOKEN_NAME && !parser_sees(parser, 1, "(") &&
           !parser_sees(parser, 1, "=")) {
        const bool is_index = parser_sees(parser, 0, "as") && item->sequence.index == NO_NAME;
        const bool is_read =
            is_index ? parse_index(parser, item)
                     : parse_flag(parser, item, FLAG_DISTINCT | FLAG_ADJACENT_DIFFER | FLAGS_OF_POINTS);
        if (!is_read)
            return false;
    }
    if (!parse_block(parser, &item->sequence.body))
        return false;
    parser_leave_scope(parser, outer);
    if (!skip_rules(item->sequence.body))
        return parser_fail(parser, item->position, "this block is empty");
    return !(item->sequence.flags & FLAGS_OF_POINTS) || check_points(parser, item);
}
