#include "harness/inputs/format/walk.h"

#include "harness/base/primes.h"
#include "harness/inputs/format/history.h"
#include "harness/inputs/format/letters.h"
#include "harness/inputs/format/rules.h"

#include <inttypes.h>

static bool walk_block(struct walk *walk, const struct item *block);

static bool evaluate(struct walk *walk, const struct expression *expression, int digits, int64_t *value)
{
    if (expression_evaluate(expression, walk->names, digits, value, walk->error))
        return true;
    error_prefix(walk->error, "in %s, ", expression->text);
    return false;
}

static bool limit_count(struct walk *walk, const struct item *item, struct range *range)
{
    const bool is_joined = item->joins_previous || item->joins_next;
    if (range->high < 0)
        return fail(walk->error, "the count %s is negative", item->high->text);
    if (range->high == 0 && is_joined)
        return fail(walk->error, "%s is 0, but a string in a join cannot be empty", item->high->text);
    if (range->low > MAX_INPUT_VALUES)
        return fail(walk->error, "a count of %" PRId64 " is past the limit of %d values in one input",
                    range->low, MAX_INPUT_VALUES);
    *range = (struct range){MAX(range->low, is_joined ? 1 : 0), MIN(range->high, MAX_INPUT_VALUES)};
    return true;
}

bool walk_range(struct walk *walk, const struct item *item, struct range *range)
{
    if (!evaluate(walk, item->low, item->digits, &range->low))
        return false;
    range->high = range->low;
    if (item_is_open(item) && !evaluate(walk, item->high, item->digits, &range->high))
        return false;
    if (item->kind == ITEM_NUMBER && item->number.width > 0)
        *range = (struct range){MAX(range->low, 0), MIN(range->high, power_of_ten(item->number.width) - 1)};
    if (range->low > range->high)
        return fail(walk->error, "the range from %s to %s is empty", item->low->text, item->high->text);
    return item->kind == ITEM_NUMBER || limit_count(walk, item, range);
}

bool walk_explain_count(struct walk *walk, const struct item *item, struct range count)
{
    if (count.low != count.high)
        error_append(walk->error, "it must be from %" PRId64 " to %" PRId64, count.low, count.high);
    else if (expression_is_constant(item->low) || item_is_open(item))
        error_append(walk->error, "it must be %" PRId64, count.low);
    else
        error_append(walk->error, "%s is %" PRId64, item->low->text, count.low);
    return false;
}

static bool check_total(struct walk *walk, int total)
{
    if (walk->totals.sum[total] > walk->totals.limit[total])
        return fail(walk->error, "the total of %s is more than %" PRId64,
                    walk->format->totals[total].item->text, walk->totals.limit[total]);
    return true;
}

/* A sum that can fall again is checked only at the end. */
static bool add_to_total(struct walk *walk, int index, struct range range, int64_t value)
{
    const struct total *total = &walk->format->totals[index];
    int64_t term = value;
    if (total->item->term && !evaluate(walk, total->item->term, 0, &term))
        return false;
    walk->totals.sum[index] += term;
    const bool may_fall = total->item->term ? !total->never_falls : range.low < 0;
    return may_fall || check_total(walk, index);
}

/* Takes note of an item's own number. */
static bool record(struct walk *walk, const struct item *item, struct range range, int64_t value)
{
    const struct format *format = walk->format;
    if (item->is_dimension && !name_of(format, item)->edges_of)
        walk->size = MAX(walk->size, value);
    if (!format->has_dimensions && item->kind == ITEM_NUMBER && !item_is_summary(item)) {
        const int64_t whole = MAX(value, -INT64_MAX) / power_of_ten(item->digits);
        walk->size = MAX(walk->size, ABS(whole));
    }
    if (item->name == NO_NAME)
        return true;
    walk->names[item->name] = value;
    for (int i = 0; i < format->total_count; i++)
        if ((format->names[item->name].adds_to_totals >> i & 1) && !add_to_total(walk, i, range, value))
            return false;
    return true;
}

static const char *describe_number(const struct format *format, const struct item *item)
{
    if (item->name != NO_NAME)
        return format->names[item->name].text;
    return item_is_vertex(item) ? "a vertex" : "a number";
}

static bool out_of_range(struct walk *walk, const struct item *item, struct range range, int64_t value)
{
    g_autoptr(GString) message = g_string_new(describe_number(walk->format, item));
    g_string_append(message, " is ");
    values_spell(message, value, item->digits);
    g_string_append(message, ", but it must be from ");
    values_spell(message, range.low, item->digits);
    g_string_append(message, " to ");
    values_spell(message, range.high, item->digits);
    if (!expression_is_constant(item->high))
        g_string_append_printf(message, " (%s)", item->high->text);
    const bool is_label =
        item_is_vertex(item) || (walk->sequence && item_has_shape(walk->sequence->item, SHAPE_PERMUTATION));
    if (is_label && value == 0)
        g_string_append(message, "; to count from 0, give the format the flag zero_based");
    return fail(walk->error, "%s", message->str);
}

static bool walk_number(struct walk *walk, const struct item *item)
{
    struct range range;
    int64_t value;
    if (!walk_range(walk, item, &range))
        return false;
    const bool is_forced = item->number.role == NUMBER_CELL && rules_force_cell(walk, &range);
    if (!walk->source->number(walk, item, range, &value))
        return false;
    if (!range_holds(range, value))
        return is_forced ? rules_explain_cell(walk, range.low) : out_of_range(walk, item, range, value);
    if ((item->number.flags & FLAG_PRIME) && !is_prime(value))
        return fail(walk->error, "%s is %" PRId64 ", but it must be a prime",
                    describe_number(walk->format, item), value);
    values_push(walk->values, value);
    return record(walk, item, range, value);
}

static bool wrong_length(struct walk *walk, const struct item *item, struct range allowed, int64_t length)
{
    static const char *const nouns[] = {
        [WORD_STRING] = "a word", [WORD_LINE] = "a line", [WORD_BIGINT] = "a number"};
    if (item->word.role == WORD_ROW)
        error_set(walk->error, "row %" PRId64, walk->sequence->index + 1);
    else
        error_set(walk->error, "%s", nouns[item->word.role]);
    error_append(walk->error, " has %" PRId64 " %s%s, but ", length,
                 item->word.role == WORD_BIGINT ? "digit" : "character", plural((uint64_t)length));
    return walk_explain_count(walk, item, allowed);
}

static bool walk_word(struct walk *walk, const struct item *item)
{
    struct range allowed;
    const size_t start = walk->values->count;
    values_push(walk->values, 0);
    if (!walk_range(walk, item, &allowed) || !walk->source->word(walk, item, allowed))
        return false;
    const int64_t length = (int64_t)(walk->values->count - start - 1);
    walk->values->items[start] = length;
    if (!range_holds(allowed, length))
        return wrong_length(walk, item, allowed, length);
    if (!letters_check(walk, item, walk->values->items + start + 1, length, NULL))
        return false;
    return record(walk, item, allowed, length);
}

static bool walk_pick(struct walk *walk, const struct item *item)
{
    const struct values *choices = history_choices(walk, item->pool);
    if (choices->count == 0)
        return fail(walk->error, "there is no value of %s to pick", item->pool->name);
    const int64_t position = choices->items[walk->source->pick(walk, item, choices->count)];
    const size_t length = values_length(item, walk->values->items + position);
    int64_t *copy = values_extend(walk->values, length);
    memcpy(copy, walk->values->items + position, length * sizeof *copy);
    return record(walk, item, (struct range){INT64_MIN, INT64_MAX}, *copy);
}

/* A number or a word. */
static bool walk_value(struct walk *walk, const struct item *item)
{
    const size_t start = walk->values->count;
    bool ok;
    if (item_is_pick(item) && walk->source->pick)
        ok = walk_pick(walk, item);
    else
        ok = item->kind == ITEM_NUMBER ? walk_number(walk, item) : walk_word(walk, item);
    return ok && (!walk->history || history_note(walk, item, start));
}

static bool record_summaries(struct walk *walk, const struct value_series *series)
{
    for (enum summary_kind kind = 0; kind < SUMMARY_KINDS; kind++) {
        const struct item *summary = series->summaries[kind];
        const wide_int value = summary ? history_summary(walk, series, kind) : 0;
        if (value != (int64_t)value)
            return fail(walk->error, "%s overflows 64 bits", name_of(walk->format, summary)->text);
        if (summary && !record(walk, summary, (struct range){INT64_MIN, INT64_MAX}, (int64_t)value))
            return false;
    }
    return !series->next || record_summaries(walk, series->next);
}

static bool walk_elements(struct walk *walk, struct sequence *sequence)
{
    if (!rules_begin(walk, sequence) || !walk->source->sequence(walk, sequence))
        return false;
    if (range_holds(sequence->count, sequence->index))
        return rules_end(walk, sequence);
    error_set(walk->error, "the %s has %" PRId64 " element%s, but ",
              shape_name(sequence->item->sequence.shape), sequence->index, plural((uint64_t)sequence->index));
    return walk_explain_count(walk, sequence->item, sequence->count);
}

static bool walk_sequence(struct walk *walk, const struct item *item)
{
    struct sequence sequence = {.item = item, .outer = walk->sequence, .start = walk->values->count};
    if (!walk_range(walk, item, &sequence.count))
        return false;
    if (item->sequence.vertices && !evaluate(walk, item->sequence.vertices, 0, &sequence.vertices))
        return false;
    values_push(walk->values, 0);
    walk->sequence = &sequence;
    history_begin(walk, &sequence);
    const bool ok = walk_elements(walk, &sequence);
    walk->values->items[sequence.start] = sequence.index;
    walk->sequence = sequence.outer;
    rules_release(&sequence);
    return ok && record(walk, item, sequence.count, sequence.index) &&
           (!item->sequence.series || record_summaries(walk, item->sequence.series));
}

static bool walk_fixed(struct walk *walk, const struct item *item)
{
    if (item->kind == ITEM_NEWLINE && walk->terminator) {
        if (*walk->terminator == '\0')
            return fail(walk->error, "a line inside a repeat reads like the line that ends it");
        walk->terminator = NULL;
    }
    return !walk->source->fixed || walk->source->fixed(walk, item);
}

static bool walk_total(struct walk *walk, const struct total_item *total)
{
    int64_t limit;
    if (!evaluate(walk, total->limit, 0, &limit))
        return false;
    walk->totals.limit[total->index] = MIN(walk->totals.limit[total->index], limit);
    return true;
}

static bool walk_require(struct walk *walk, const struct expression *condition)
{
    bool holds;
    if (!expression_decide(condition, walk->names, &holds, walk->error)) {
        error_prefix(walk->error, "in %s, ", condition->text);
        return false;
    }
    if (holds)
        return true;
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i <= condition->last_name; i++) {
        if (!expression_mentions(condition, i))
            continue;
        g_string_append_printf(names, "%s%s = ", names->len ? ", " : " for ", walk->format->names[i].text);
        values_spell(names, walk->names[i], walk->format->names[i].item->digits);
    }
    return fail(walk->error, "the condition %s is false%s", condition->text, names->str);
}

static bool walk_item(struct walk *walk, const struct item *item)
{
    switch (item->kind) {
    case ITEM_NUMBER:
    case ITEM_WORD:
        return walk_value(walk, item);
    case ITEM_SEQUENCE:
        return walk_sequence(walk, item);
    case ITEM_EITHER:
        return walk->source->either(walk, item);
    case ITEM_TOTAL:
        return walk_total(walk, &item->total);
    case ITEM_REQUIRE:
        return walk_require(walk, item->requirement);
    default:
        return walk_fixed(walk, item);
    }
}

/* Follows the line that is being walked along the terminator, for as long as they read the same. */
static void follow_terminator(struct walk *walk, const struct item *item, size_t start)
{
    const int64_t *own = walk->values->items + start;
    const bool is_spelled =
        item->kind == ITEM_NUMBER || item->kind == ITEM_LITERAL || (item->kind == ITEM_WORD && *own > 0);
    if (!is_spelled)
        return;
    g_autoptr(GString) text = g_string_new(item->joins_previous ? "" : " ");
    values_spell_item(text, item, own);
    walk->terminator = g_str_has_prefix(walk->terminator, text->str) ? walk->terminator + text->len : NULL;
}

static bool walk_block(struct walk *walk, const struct item *block)
{
    for (const struct item *item = block; item; item = item->next) {
        const size_t start = walk->values->count;
        if (item->kind != ITEM_NEWLINE)
            walk->culprit = item;
        if (!walk_item(walk, item))
            return false;
        if (walk->terminator)
            follow_terminator(walk, item, start);
    }
    return true;
}

/* Walks a branch, or an element of `sequence`, and takes it back if it fails. */
static bool walk_or_undo(struct walk *walk, const struct item *block, struct sequence *sequence)
{
    const size_t start = walk->values->count;
    if (start > MAX_INPUT_VALUES || ++walk->steps > 2 * (int64_t)MAX_INPUT_VALUES)
        return fail(walk->error, "the input is past the limit of %d values", MAX_INPUT_VALUES);
    const int64_t size = walk->size;
    const char *terminator = walk->terminator;
    const bool has_totals = walk->format->total_count > 0;
    struct totals totals;
    if (has_totals)
        totals = walk->totals;

    if (sequence && sequence->item->sequence.terminator)
        walk->terminator = sequence->item->sequence.terminator_text;
    if (walk_block(walk, block) && (!sequence || rules_check_element(walk, sequence, start)))
        return true;

    if (walk->history)
        history_undo(walk, start);
    walk->values->count = start;
    walk->size = size;
    walk->terminator = terminator;
    if (has_totals)
        walk->totals = totals;
    return false;
}

bool walk_element(struct walk *walk, struct sequence *sequence)
{
    const struct sequence_item *item = &sequence->item->sequence;
    const size_t start = walk->values->count;
    if (item->index != NO_NAME)
        walk->names[item->index] = sequence->index + 1;
    if (!walk_or_undo(walk, item->body, sequence))
        return false;
    sequence->previous = start;
    sequence->index++;
    return true;
}

bool walk_branch(struct walk *walk, const struct item *item, size_t branch)
{
    values_push(walk->values, (int64_t)branch);
    if (walk_or_undo(walk, item->either.branches[branch], NULL))
        return true;
    walk->values->count--;
    return false;
}

bool walk_format(struct walk *walk)
{
    const struct format *format = walk->format;
    walk->sequence = NULL;
    walk->culprit = NULL;
    walk->terminator = NULL;
    walk->size = 0;
    walk->steps = 0;
    walk->values->count = 0;
    /* A constant limit holds from the start, wherever its total stands. */
    for (int i = 0; i < format->total_count; i++) {
        walk->totals.sum[i] = 0;
        walk->totals.limit[i] = expression_value_or(format->totals[i].item->limit, NULL, 0, INT64_MAX);
    }
    walk->history = history_new(format);
    const bool ok = walk_block(walk, format->items);
    history_free(g_steal_pointer(&walk->history), format);
    if (!ok)
        return false;
    for (int i = 0; i < format->total_count; i++)
        if (!check_total(walk, i))
            return false;
    return true;
}
