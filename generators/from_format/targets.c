#include "generators/from_format/targets.h"

#include "generators/shapes/constants.h"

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
    return item && item->kind == ITEM_NUMBER && item->number.role == NUMBER_PLAIN && !item->is_dimension &&
           !item_is_pick(item);
}

bool word_is_long(const struct item *item)
{
    const struct word_item *word = &item->word;
    return item->kind == ITEM_WORD && (word->role == WORD_STRING || word->role == WORD_LINE) &&
           !item_is_pick(item) && word->letter_count > 1 &&
           !(word->flags & (FLAG_DISTINCT | FLAG_BALANCED)) && may_be_large(item->high);
}

bool word_may_collide(const struct item *item)
{
    const struct word_item *word = &item->word;
    return word->role == WORD_STRING && !word->flags && word->letter_count > 1 && !item_is_pick(item) &&
           expression_value_or(item->high, NULL, 0, INT64_MAX) >= LEAST_COLLIDING;
}

bool number_suits(const struct format *format, const struct item *item, const struct item *sequence,
                  enum trait trait)
{
    const struct name *name = name_of(format, item);
    if (!is_value(item) || width_of(item) < LEAST_ROOM || name->in_totals)
        return false;
    if (!sequence)
        return trait == TRAIT_WIDE_INTEGERS && item->digits == 0 && expression_is_constant(item->high);
    const unsigned flags = sequence->sequence.flags;
    const bool is_point =
        (flags & (FLAG_DISTINCT | FLAGS_OF_POINTS)) && !block_is_one_item(sequence->sequence.body);
    if (item_varies_in(item, sequence) || is_point)
        return false;
    if (trait == TRAIT_UNSORTED)
        return !((flags | item->number.flags) & FLAGS_OF_ORDER) && !name->bounds_others &&
               may_be_large(sequence->high);
    if (item->digits > 0 || item_has_shape(sequence, SHAPE_PERMUTATION))
        return false;
    return trait == TRAIT_WIDE_INTEGERS || (!name->bounds_others && may_be_large(sequence->high));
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

const struct item *weight_of_edges(const struct item *sequence)
{
    const struct item *body = sequence->sequence.body;
    for (const struct item *item = sequence->sequence.ends ? body : body->next->next; item; item = item->next)
        if (is_value(item) && !item_varies_in(item, sequence))
            return item;
    return NULL;
}

static bool are_coordinates(const struct item *x, const struct item *y, const struct item *sequence)
{
    if (!is_value(x) || !is_value(y) || x->series || y->series || x->digits != y->digits)
        return false;
    if (item_varies_in(x, sequence) || item_varies_in(y, sequence) ||
        MIN(width_of(x), width_of(y)) < LEAST_ROOM)
        return false;
    return g_str_equal(x->low->text, y->low->text) && g_str_equal(x->high->text, y->high->text);
}

size_t count_points(const struct item *sequence)
{
    if ((sequence->sequence.flags & FLAGS_OF_POINTS) || edge_form_of(sequence) != EDGES_NONE)
        return 0;
    size_t count = 0;
    for (const struct item *x = sequence->sequence.body; x && are_coordinates(x, x->next, sequence);
         x = x->next->next)
        count++;
    return count;
}

static void note_edges(const struct format *format, struct targets *targets, const struct item *block,
                       const struct item *item)
{
    const enum edge_form form = edge_form_of(item);
    if (form <= targets->edge_form)
        return;
    const struct expression *vertices = form == EDGES_PARENTS ? item->high : item_first_end(item)->high;
    targets->edge_form = form;
    targets->edges = item;
    targets->vertex_count = named_in(format, vertices);
    targets->edge_count = item_is_open(item) ? item : named_in(format, item->low);
    if (targets->edge_count == targets->vertex_count)
        targets->edge_count = NULL;
    targets->graph_ends = find_endpoints(block, vertices->last_name, NO_NAME);
}

struct alphabet alphabet_of_item(const struct item *item)
{
    if (item->kind == ITEM_NUMBER)
        return fill_maze_alphabet(item_bounds(item, NULL, (struct range){INT64_MIN, INT64_MAX}));
    return (struct alphabet){item->word.alphabet, item->word.letter_count, item->word.mark_count};
}

static const struct item *find_cell(const struct item *row)
{
    if (row->kind == ITEM_WORD) {
        const bool is_free = (row->word.flags & ~(unsigned)FLAGS_OF_PRESENCE) == 0;
        const bool is_row = row->word.role == WORD_ROW || row->word.role == WORD_STRING;
        return is_row && is_free && row->word.letter_count > 1 ? row : NULL;
    }
    if (!item_has_shape(row, SHAPE_ARRAY) || row->sequence.flags)
        return NULL;
    const struct item *cell = row->sequence.body;
    return is_value(cell) && alphabet_of_item(cell).count > 0 && !cell->next ? cell : NULL;
}

static void note_maze(struct targets *targets, const struct item *block, const struct item *item)
{
    const struct item *row = item->sequence.body;
    const struct item *cell = find_cell(row);
    if (targets->maze || !cell || item->sequence.flags || item_is_row(item) || !block_is_one_item(row))
        return;
    if (item_is_open(row) || item_varies_in(row, item) || !may_be_large(row->high) ||
        !may_be_large(item->high))
        return;
    targets->maze = item;
    targets->cell = cell;
    targets->traits |= fill_maze_traits(alphabet_of_item(cell));
    targets->maze_ends = find_endpoints(block, item->high->last_name, row->high->last_name);
}

static void note_long_word(const struct format *format, struct targets *targets, const struct item *word)
{
    if (!word_is_long(word))
        return;
    const struct item *length = item_is_open(word) ? word : named_in(format, word->low);
    targets->traits |= TRAIT_LONG_WORDS;
    if (!targets->text_length)
        targets->text_length = length;
    else if (!targets->pattern_length && length != targets->text_length)
        targets->pattern_length = length;
}

static bool may_be_negative(const struct item *number)
{
    if (!expression_is_constant(number->low))
        return number->low->operation == OP_SUBTRACT;
    return expression_value_or(number->low, NULL, number->digits, 0) < 0;
}

static unsigned traits_of_number(const struct format *format, const struct item *item,
                                 const struct item *sequence)
{
    static const enum trait of_shapes[] = {TRAIT_WIDE_INTEGERS, TRAIT_KEYS, TRAIT_UNSORTED};
    if (item->is_dimension || item_is_vertex(item))
        return name_of(format, item)->tests_of ? TRAIT_TESTS : 0;
    unsigned traits = TRAIT_VALUES | TRAIT_NUMBERS | (may_be_negative(item) ? TRAIT_NEGATIVES : 0);
    for (size_t i = 0; i < COUNT(of_shapes); i++)
        if (number_suits(format, item, sequence, of_shapes[i]))
            traits |= of_shapes[i];
    return traits | (number_ends_range(format, item, sequence) ? TRAIT_RANGES : 0);
}

static void note_block(const struct format *format, struct targets *targets, const struct item *block,
                       const struct item *sequence)
{
    for (const struct item *item = block; item; item = item->next) {
        if (item_is_pick(item))
            continue;
        if (item->kind == ITEM_NUMBER) {
            targets->traits |= traits_of_number(format, item, sequence);
        } else if (item->kind == ITEM_SEQUENCE) {
            targets->traits |= TRAIT_ORDER | (item_has_shape(item, SHAPE_GRAPH) ? TRAIT_EDGE_COUNT : 0);
            note_edges(format, targets, block, item);
            note_maze(targets, block, item);
            targets->traits |= count_points(item) > 0 ? TRAIT_POINTS : 0;
            note_block(format, targets, item->sequence.body, item);
        } else if (item->kind == ITEM_EITHER) {
            for (size_t i = 0; i < item->either.branch_count; i++)
                note_block(format, targets, item->either.branches[i], sequence);
        } else if (item->kind == ITEM_WORD) {
            targets->traits |= TRAIT_VALUES | TRAIT_ORDER | (word_may_collide(item) ? TRAIT_HASHED_WORDS : 0);
            if (item->word.role == WORD_BIGINT && bigint_magnitudes(&item->word, true).most)
                targets->traits |= TRAIT_NEGATIVES;
            note_long_word(format, targets, item);
        }
    }
}

struct targets targets_of(const struct format *format)
{
    struct targets targets = {.traits = format->has_dimensions ? TRAIT_DIMENSIONS : 0};
    note_block(format, &targets, format->items, NULL);
    if (!targets.edges)
        return targets;
    targets.traits |= TRAIT_EDGES;
    if (targets.edge_form != EDGES_PARENTS && !graph_is_forest(targets.edges->sequence.flags))
        targets.traits |= TRAIT_CYCLES | (weight_of_edges(targets.edges) ? TRAIT_WEIGHTS : 0);
    return targets;
}
