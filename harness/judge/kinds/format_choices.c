#include "harness/judge/kinds/format_choices.h"

#include "harness/inputs/choices/span.h"
#include "harness/inputs/format/conditions.h"
#include "harness/inputs/format/history.h"
#include "harness/inputs/format/inspect.h"
#include "harness/inputs/format/letters.h"
#include "harness/judge/problem/testcase.h"

struct format_input {
    const struct format *format;
    const struct values *values;
    const struct item *items[]; /* by id */
};

static const struct item *item_at(const struct choices *choices, size_t position)
{
    const struct format_input *input = choices->state;
    return input->items[choice_at(choices, position)->site];
}

/* Where the block that starts at `position` ends. */
static size_t skip(const struct choices *choices, const struct item *block, size_t position)
{
    const struct format_input *input = choices->state;
    return values_skip(input->values, block, position);
}

/* Spans */

/* Where the count of the graph's edges stands, if it is a number of its own. */
static size_t find_edge_count(const struct choices *choices, const struct span *span, size_t graph)
{
    const struct expression *count = item_at(choices, graph)->low;
    if (item_is_open(item_at(choices, graph)) || count->operation != OP_NAME)
        return NO_POSITION;
    for (size_t position = graph; position-- > 0;)
        if (item_at(choices, position)->kind == ITEM_NUMBER &&
            item_at(choices, position)->name == count->name)
            return position == span->count ? NO_POSITION : position;
    return NO_POSITION;
}

/* Adds the word or the sequence at `position`, and returns where it ends. */
static size_t add_list(const struct choices *choices, struct span *span, size_t position,
                       struct span_list list)
{
    const struct item *item = item_at(choices, position);
    span_add_list(span, list);
    size_t from = position + 1;
    for (int64_t left = choice_at(choices, position)->original; left > 0; left--) {
        const size_t to = item->kind == ITEM_WORD ? from + 1 : skip(choices, item->sequence.body, from);
        span_add_stretch(span, from, to);
        from = to;
    }
    return from;
}

static void add_edges(const struct choices *choices, struct span *span, size_t graph)
{
    if (choice_at(choices, graph)->original == 0)
        return;
    const struct sequence_item *edges = &item_at(choices, graph)->sequence;
    add_list(choices, span, graph,
             (struct span_list){.kind = LIST_EDGES,
                                .ends_at = edges->ends_at,
                                .labels = choice_at(choices, graph + 1 + edges->ends_at)->range,
                                .graph_flags = edges->flags,
                                .edge_count = find_edge_count(choices, span, graph)});
}

/* A number that is bounded by the position of its element is a parent, and points at an earlier one. */
static bool is_label(const struct item *number, const struct item *count, const struct item *rows)
{
    if (number->is_dimension || item_is_vertex(number))
        return false;
    return expression_mentions(number->high, count->name) ||
           (rows && expression_mentions(number->high, rows->sequence.index));
}

/* The span reaches to where the count is chosen again. */
static bool find_span(const struct choices *choices, int guess, struct span *span)
{
    (void)guess;
    const struct item *count = item_at(choices, span->count);
    const struct item *rows = NULL; /* the latest sequence of the span that is in no other */
    size_t rows_end = 0;
    for (size_t at = span->count; at < choices_length(choices); at++) {
        const struct item *item = item_at(choices, at);
        if (at > span->count && (item == count || count->name == NO_NAME))
            break;
        if (item->kind == ITEM_NUMBER) {
            if (is_label(item, count, at < rows_end ? rows : NULL))
                span_add_label(span, at, span_first_label(span, choice_at(choices, at)->range));
        } else if (item->kind == ITEM_SEQUENCE && expression_mentions(item->sequence.vertices, count->name)) {
            add_edges(choices, span, at);
        } else if (item == count ||
                   (item->kind != ITEM_EITHER && expression_mentions(item->high, count->name))) {
            const struct span_list list = {.kind = at < rows_end ? LIST_COLUMNS : LIST_ROWS};
            const size_t end = add_list(choices, span, at, list);
            if (list.kind == LIST_ROWS && item->kind == ITEM_SEQUENCE) {
                rows = item;
                rows_end = end;
            }
        }
        if (item->kind == ITEM_WORD)
            at += (size_t)choice_at(choices, at)->original;
    }
    return true;
}

/* Writing. A word or a sequence that is still too long loses its end. */

struct refitter {
    const struct choices *choices;
    size_t at;
    size_t named_at[MAX_FORMAT_NAMES]; /* the choice that each name had last */
    GHashTable
        *moved; /* for what can be picked: from the fingerprint of its old value to where it is stored now */
    size_t forced_at; /* a choice that takes `forced` in place of its value; or NO_POSITION */
    int64_t forced;
};

static const struct choice *take(struct walk *walk)
{
    struct refitter *refitter = walk->state;
    return choice_at(refitter->choices, refitter->at++);
}

/* The number or word that is next to be taken, as it was before any edit. */
static const int64_t *next_original(const struct refitter *refitter)
{
    const struct format_input *input = refitter->choices->state;
    return input->values->items + refitter->at;
}

static void *key_of_next(const struct refitter *refitter, const struct item *item)
{
    return GSIZE_TO_POINTER(values_hash(item, next_original(refitter)) + item->pool->id);
}

static void note_move(struct refitter *refitter, const struct item *item, size_t position)
{
    if (item->pool && item->pool->name)
        g_hash_table_insert(refitter->moved, key_of_next(refitter, item), GSIZE_TO_POINTER(position));
}

/* A pick follows its value through an edit. If that has gone, it takes the newest. */
static size_t refit_pick(struct walk *walk, const struct item *item, size_t count)
{
    struct refitter *refitter = walk->state;
    const size_t position =
        GPOINTER_TO_SIZE(g_hash_table_lookup(refitter->moved, key_of_next(refitter, item)));
    refitter->at += values_length(item, next_original(refitter));
    return position > 0 ? MIN(history_find(walk, item->pool, position), count - 1) : count - 1;
}

/* An edit may leave the ends of an ordered edge the wrong way round. */
static int64_t order_ends(const struct refitter *refitter, const struct item *graph, const struct item *end)
{
    const bool is_first = end == graph->sequence.ends;
    const struct choice *ends = choice_at(refitter->choices, refitter->at - (is_first ? 1 : 2));
    return is_first ? MIN(ends[0].value, ends[1].value) : MAX(ends[0].value, ends[1].value);
}

static bool refit_number(struct walk *walk, const struct item *item, struct range range, int64_t *value)
{
    struct refitter *refitter = walk->state;
    const size_t at = refitter->at;
    note_move(refitter, item, walk->values->count);
    if (item->name != NO_NAME)
        refitter->named_at[item->name] = at;
    *value = take(walk)->value;
    if (at == refitter->forced_at)
        *value = refitter->forced;
    if (item_is_vertex(item) && (walk->sequence->item->sequence.flags & FLAG_ORDERED))
        *value = order_ends(refitter, walk->sequence->item, item);
    range = history_narrow(walk, item, range);
    *value = range_clamp(range, *value);
    conditions_meet(walk->format, item, walk->names, range, value);
    return true;
}

static bool refit_word(struct walk *walk, const struct item *item, struct range allowed)
{
    const size_t start = walk->values->count;
    note_move(walk->state, item, start - 1);
    int64_t length = 0;
    for (int64_t left = take(walk)->original; left > 0; left--) {
        const struct choice *letter = take(walk);
        if (!letter->is_dropped && length < allowed.high) {
            values_push(walk->values, letter->value);
            length++;
        }
    }
    if (length < allowed.low)
        return false;
    letters_repair(walk, item, walk->values->items + start, length);
    return true;
}

static bool refit_sequence(struct walk *walk, struct sequence *sequence)
{
    struct refitter *refitter = walk->state;
    const struct choice *count = take(walk);
    for (int64_t left = count->original; left > 0; left--) {
        const size_t end = skip(refitter->choices, sequence->item->sequence.body, refitter->at);
        const bool is_dropped = refitter->at < end && choice_at(refitter->choices, refitter->at)->is_dropped;
        const bool has_room = sequence->index < MIN(sequence->count.high, count->value);
        if (!is_dropped && has_room && !walk_element(walk, sequence))
            return false;
        refitter->at = end;
    }
    return true;
}

static bool refit_either(struct walk *walk, const struct item *item)
{
    return walk_branch(walk, item, (size_t)take(walk)->value);
}

/* For a walk that has failed at a condition such as sum(a) == k: makes the earlier k follow the later sum. */
static bool force_earlier_side(const struct walk *walk, struct refitter *refitter)
{
    if (!walk->culprit || walk->culprit->kind != ITEM_REQUIRE ||
        walk->culprit->requirement->operation != OP_EQUAL)
        return false;
    const struct expression *equation = walk->culprit->requirement;
    const bool is_left_earlier = equation->left->last_name < equation->right->last_name;
    const struct expression *earlier = is_left_earlier ? equation->left : equation->right;
    const struct expression *later = is_left_earlier ? equation->right : equation->left;
    if (earlier->operation != OP_NAME || !item_is_summary(walk->format->names[later->last_name].item))
        return false;
    refitter->forced_at = refitter->named_at[earlier->name];
    return expression_evaluate(later, walk->names, earlier->digits, &refitter->forced, walk->error);
}

bool format_refit(const struct choices *choices, struct values *result)
{
    static const struct source source = {.number = refit_number,
                                         .word = refit_word,
                                         .sequence = refit_sequence,
                                         .either = refit_either,
                                         .pick = refit_pick};
    const struct format_input *input = choices->state;
    g_autoptr(GHashTable) moved = g_hash_table_new(NULL, NULL);
    struct refitter refitter = {.choices = choices, .moved = moved, .forced_at = NO_POSITION};
    struct error ignored = {""};
    struct walk walk = {
        .format = input->format, .source = &source, .state = &refitter, .values = result, .error = &ignored};
    if (walk_format(&walk))
        return true;
    refitter.at = 0;
    g_hash_table_remove_all(moved);
    return force_earlier_side(&walk, &refitter) && walk_format(&walk);
}

static bool write_values(struct choices *choices, struct testcase *to)
{
    const struct format_input *input = choices->state;
    const bool is_draft = input->format != to->problem->format;
    const bool fits = format_refit(choices, &to->values);
    if (fits && is_draft)
        format_print(input->format, &to->values, to->text);
    testcase_changed(to, is_draft ? FORM_TEXT : FORM_VALUES);
    return fits;
}

/* Reading */

static enum choice_kind kind_of(const struct stored_value *stored)
{
    const struct item *item = stored->item;
    if (item_is_pick(item))
        return CHOICE_FIXED;
    if (stored->is_letter) /* the marks of once() lie beyond the range */
        return range_holds(stored->range, stored->value) ? CHOICE_LETTER : CHOICE_FIXED;
    if (item->kind != ITEM_NUMBER || item->is_dimension)
        return CHOICE_FIXED;
    return expression_is_constant(item->high) && !item_is_vertex(item) ? CHOICE_NUMBER : CHOICE_INDEX;
}

static void add_value(const struct stored_value *stored, void *context)
{
    struct choices *choices = context;
    struct format_input *input = choices->state;
    const struct item *item = stored->item;
    input->items[item->id] = item;
    struct choice *choice =
        choices_add(choices, kind_of(stored), (uint32_t)item->id, stored->value, stored->range);
    choice->guesses = item->is_dimension && !stored->is_letter;
}

struct choices format_choices(const struct format *format, const struct values *values)
{
    static const struct choice_reader reader = {
        .find_span = find_span, .write = write_values, .free_state = g_free};
    struct format_input *input = g_malloc0(sizeof *input + format->item_count * sizeof(struct item *));
    input->format = format;
    input->values = values;
    struct choices choices = choices_new(&reader, input);
    format_visit_values(format, values, add_value, &choices);
    return choices;
}
