#include "generators/from_format/outline.h"

static bool may_be_large(const struct expression *count)
{
    return expression_value_or(count, NULL, 0, INT64_MAX) >= LEAST_ROOM;
}

static wide_int width_of(const struct item *number)
{
    const struct range bounds = item_bounds(number, NULL, (struct range){INT64_MIN, INT64_MAX});
    return (wide_int)bounds.high - bounds.low + 1;
}

static bool is_value(const struct item *item)
{
    return item && item->kind == ITEM_NUMBER && item->number.role == NUMBER_PLAIN && !item->is_dimension;
}

bool word_is_long(const struct item *item)
{
    const struct word_item *word = &item->word;
    return item->kind == ITEM_WORD && (word->role == WORD_STRING || word->role == WORD_LINE) &&
           word->letter_count > 1 && !(word->flags & (FLAG_DISTINCT | FLAG_BALANCED)) &&
           may_be_large(item->high);
}

bool number_suits(const struct format *format, const struct item *item, const struct item *sequence,
                  enum harm harm)
{
    const struct name *name = name_of(format, item);
    if (!is_value(item) || width_of(item) < LEAST_ROOM || name->in_totals)
        return false;
    if (!sequence)
        return harm == HARM_BY_VALUE && item->digits == 0 && expression_is_constant(item->high);
    const unsigned flags = sequence->sequence.flags;
    const bool is_point = (flags & FLAG_DISTINCT) && !block_is_one_item(sequence->sequence.body);
    if (item_varies_in(item, sequence) || is_point)
        return false;
    if (harm == HARM_BY_ORDER)
        return !(flags & FLAGS_OF_ORDER) && !name->bounds_others && may_be_large(sequence->high);
    if (item->digits > 0 || item_has_shape(sequence, SHAPE_PERMUTATION))
        return false;
    return harm == HARM_BY_VALUE || (!name->bounds_others && may_be_large(sequence->high));
}

bool number_ends_range(const struct format *format, const struct item *item, const struct item *sequence)
{
    if (!sequence || !is_value(item) || width_of(item) < LEAST_ROOM)
        return false;
    const int first_name = sequence->sequence.first_name;
    if (item->low->last_name >= first_name && item->low->last_name != sequence->sequence.index)
        return true;
    const struct condition *condition = name_of(format, item)->conditions;
    if (!condition)
        return false;
    const enum operation operation = condition->expression->operation;
    return (operation == OP_LESS || operation == OP_AT_MOST) &&
           condition->expression->left->operation == OP_NAME;
}

/* The latest number that the expression mentions. */
static const struct item *named_in(const struct format *format, const struct expression *expression)
{
    return expression_is_constant(expression) ? NULL : format->names[expression->last_name].item;
}

static bool starts_at_first_label(const struct item *number)
{
    return range_holds((struct range){0, 1}, expression_value_or(number->low, NULL, 0, -1));
}

static enum edge_form edge_form_of(const struct item *item)
{
    const struct sequence_item *sequence = &item->sequence;
    const struct item *from = sequence->body;
    const struct item *to = from->next;
    if (sequence->vertices)
        return EDGES_DECLARED;
    if (!is_value(from) || !starts_at_first_label(from) || expression_is_constant(from->high))
        return EDGES_NONE;
    if (expression_mentions(from->high, sequence->index))
        return sequence->flags ? EDGES_NONE : EDGES_PARENTS;
    if (item_varies_in(from, item) || !is_value(to) || to->high->last_name != from->high->last_name)
        return EDGES_NONE;
    const bool follows_first = to->low->operation == OP_ADD && expression_mentions(to->low, from->name);
    return starts_at_first_label(to) || follows_first ? EDGES_PAIRS : EDGES_NONE;
}

static struct endpoints find_endpoints(const struct item *block, int name, int other_name)
{
    struct endpoints ends = {0};
    for (const struct item *item = block; item && ends.count < COUNT(ends.items); item = item->next)
        if (is_value(item) && starts_at_first_label(item) &&
            (expression_mentions(item->high, name) || expression_mentions(item->high, other_name)))
            ends.items[ends.count++] = item;
    return ends;
}

static const struct item *find_weight(const struct item *sequence)
{
    for (const struct item *item = sequence->sequence.body->next->next; item; item = item->next)
        if (is_value(item) && !item_varies_in(item, sequence))
            return item;
    return NULL;
}

static void note_edges(const struct format *format, struct outline *outline, const struct item *block,
                       const struct item *item)
{
    const enum edge_form form = edge_form_of(item);
    if (form <= outline->edge_form)
        return;
    const struct sequence_item *sequence = &item->sequence;
    const struct expression *vertices = form == EDGES_PARENTS ? item->high : sequence->body->high;
    outline->edge_form = form;
    outline->edges = item;
    outline->vertex_count = named_in(format, vertices);
    outline->edge_count = item_is_open(item) ? item : named_in(format, item->low);
    if (outline->edge_count == outline->vertex_count)
        outline->edge_count = NULL;
    outline->weight = form == EDGES_PARENTS ? NULL : find_weight(item);
    outline->graph_ends = find_endpoints(block, vertices->last_name, NO_NAME);
}

static const struct item *find_cell(const struct item *row)
{
    if (row->kind == ITEM_WORD) {
        const bool is_free = (row->word.flags & ~(unsigned)FLAG_ONCE) == 0;
        const bool is_row = row->word.role == WORD_ROW || row->word.role == WORD_STRING;
        return is_row && is_free && row->word.letter_count > 1 ? row : NULL;
    }
    if (!item_has_shape(row, SHAPE_ARRAY) || row->sequence.flags)
        return NULL;
    const struct item *cell = row->sequence.body;
    const bool is_small = is_value(cell) && width_of(cell) >= 2 && width_of(cell) <= 4;
    return is_small && !cell->next ? cell : NULL;
}

static void note_maze(struct outline *outline, const struct item *block, const struct item *item)
{
    const struct item *row = item->sequence.body;
    const struct item *cell = find_cell(row);
    if (outline->maze || !cell || item->sequence.flags || item_is_row(item) || !block_is_one_item(row))
        return;
    if (item_is_open(row) || item_varies_in(row, item) || !may_be_large(row->high) ||
        !may_be_large(item->high))
        return;
    outline->maze = item;
    outline->cell = cell;
    outline->maze_ends = find_endpoints(block, item->high->last_name, row->high->last_name);
}

static void note_long_word(const struct format *format, struct outline *outline, const struct item *word)
{
    const struct item *length = item_is_open(word) ? word : named_in(format, word->low);
    outline->has_long_word = true;
    if (!outline->text_length)
        outline->text_length = length;
    else if (!outline->pattern_length && length != outline->text_length)
        outline->pattern_length = length;
}

static void note_block(const struct format *format, struct outline *outline, const struct item *block,
                       const struct item *sequence)
{
    for (const struct item *item = block; item; item = item->next) {
        if (item->kind == ITEM_NUMBER) {
            for (enum harm harm = 0; harm < HARMS; harm++)
                if (number_suits(format, item, sequence, harm))
                    outline->harms |= 1U << harm;
            outline->has_ranges |= number_ends_range(format, item, sequence);
            outline->has_tests |= name_of(format, item)->tests_of != NULL;
        } else if (item->kind == ITEM_SEQUENCE) {
            note_edges(format, outline, block, item);
            note_maze(outline, block, item);
            note_block(format, outline, item->sequence.body, item);
        } else if (item->kind == ITEM_EITHER) {
            for (size_t i = 0; i < item->either.branch_count; i++)
                note_block(format, outline, item->either.branches[i], sequence);
        } else if (word_is_long(item)) {
            note_long_word(format, outline, item);
        }
    }
}

struct outline outline_of(const struct format *format)
{
    struct outline outline = {0};
    note_block(format, &outline, format->items, NULL);
    return outline;
}
