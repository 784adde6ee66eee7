#include "harness/format/walk.h"

#include "harness/format/rules.h"
#include "harness/support/words.h"

#include <inttypes.h>

static bool walk_block(struct walk *walk, const struct item *block);

static bool evaluate(struct walk *walk, const struct expression *expression, int digits, int64_t *value)
{
    if (expression_evaluate(expression, walk->names, digits, value, walk->error))
        return true;
    error_prefix(walk->error, "in %s, ", expression->text);
    return false;
}

bool walk_range(struct walk *walk, const struct item *item, struct range *range)
{
    if (!evaluate(walk, item->low, item->digits, &range->low))
        return false;
    range->high = range->low;
    if (item_is_open(item) && !evaluate(walk, item->high, item->digits, &range->high))
        return false;
    if (range->low > range->high)
        return fail(walk->error, "the range from %s to %s is empty", item->low->text ? item->low->text : "1",
                    item->high->text);
    if (item->kind == ITEM_NUMBER)
        return true;
    if (range->high < 0)
        return fail(walk->error, "the count %s is negative", item->high->text);
    if (range->low > MAX_INPUT_VALUES)
        return fail(walk->error, "a count of %" PRId64 " is past the limit of %d values in one input",
                    range->low, MAX_INPUT_VALUES);
    *range = (struct range){MAX(range->low, 0), MIN(range->high, MAX_INPUT_VALUES)};
    return true;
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
    return walk->totals.sum[total] <= walk->totals.limit[total] ||
           fail(walk->error, "the total of %s is more than %" PRId64, walk->format->totals[total]->text,
                walk->totals.limit[total]);
}

/* Takes note of an item's own number. */
static bool record(struct walk *walk, const struct item *item, struct range range, int64_t value)
{
    if (item->name != NO_NAME)
        walk->names[item->name] = value;
    if (item->is_dimension && !item->edges_of)
        walk->size = MAX(walk->size, value);
    if (!walk->format->has_dimensions && item->kind == ITEM_NUMBER) {
        const int64_t whole = MAX(value, -INT64_MAX) / power_of_ten(item->digits);
        walk->size = MAX(walk->size, whole < 0 ? -whole : whole);
    }
    if (item->total < 0)
        return true;
    walk->totals.sum[item->total] += value;
    return range.low < 0 || check_total(walk, item->total); /* a sum that can fall is checked at the end */
}

/* Follows the line that is being walked along the terminator, for as long as they read the same. */
static void match_sentinel(struct walk *walk, const struct item *item, size_t start)
{
    const int64_t *own = walk->values->items + start;
    g_autoptr(GString) token = g_string_new(NULL);
    if (item->kind == ITEM_NUMBER)
        values_spell(token, own[0], item->digits);
    else if (item->kind == ITEM_LITERAL)
        g_string_append(token, item->text);
    for (int64_t i = 1; item->kind == ITEM_WORD && i <= own[0]; i++)
        g_string_append_c(token, item->text[own[i]]);
    if (token->len > 0)
        walk->sentinel = walk->sentinel->kind == ITEM_LITERAL && g_str_equal(walk->sentinel->text, token->str)
                             ? walk->sentinel->next
                             : NULL;
}

static bool out_of_range(struct walk *walk, const struct item *item, struct range range, int64_t value)
{
    g_autoptr(GString) message = g_string_new(NULL);
    g_string_append_printf(message, "%s is ",
                           item->name != NO_NAME ? walk->format->names[item->name].text
                           : item->is_vertex     ? "a vertex"
                                                 : "a number");
    values_spell(message, value, item->digits);
    g_string_append(message, ", but it must be from ");
    values_spell(message, range.low, item->digits);
    g_string_append(message, " to ");
    values_spell(message, range.high, item->digits);
    if (!expression_is_constant(item->high))
        g_string_append_printf(message, " (%s)", item->high->text);
    error_set(walk->error, "%s", message->str);
    return false;
}

static bool walk_number(struct walk *walk, const struct item *item)
{
    struct range range;
    int64_t value;
    if (!walk_range(walk, item, &range) || !walk->source->number(walk, item, range, &value))
        return false;
    if (!range_holds(range, value))
        return out_of_range(walk, item, range, value);
    values_push(walk->values, value);
    return record(walk, item, range, value);
}

static bool walk_word(struct walk *walk, const struct item *item)
{
    struct range allowed;
    const size_t start = walk->values->count;
    values_push(walk->values, 0);
    if (!walk_range(walk, item, &allowed) || !walk->source->word(walk, item, allowed))
        return false;
    int64_t *word = walk->values->items + start;
    word[0] = (int64_t)(walk->values->count - start - 1);
    if (range_holds(allowed, word[0]))
        return rules_check_word(walk, item, word) && record(walk, item, allowed, word[0]);
    if (walk->sequence && walk->sequence->item->shape == SHAPE_GRID)
        error_set(walk->error, "row %" PRId64, walk->sequence->index + 1);
    else
        error_set(walk->error, "a word");
    error_append(walk->error, " has %" PRId64 " character%s, but ", word[0], plural((uint64_t)word[0]));
    return walk_explain_count(walk, item, allowed);
}

static bool check_count(struct walk *walk, const struct sequence *sequence)
{
    if (range_holds(sequence->count, sequence->index))
        return true;
    error_set(walk->error, "the %s has %" PRId64 " element%s, but ", shape_name(sequence->item->shape),
              sequence->index, plural((uint64_t)sequence->index));
    return walk_explain_count(walk, sequence->item, sequence->count);
}

static bool walk_sequence(struct walk *walk, const struct item *item)
{
    struct sequence sequence = {.item = item, .outer = walk->sequence, .start = walk->values->count};
    if (!walk_range(walk, item, &sequence.count) ||
        (item->vertices && !evaluate(walk, item->vertices, 0, &sequence.vertices)))
        return false;
    values_push(walk->values, 0);
    walk->sequence = &sequence;
    const bool ok = rules_begin(walk, &sequence) && walk->source->sequence(walk, &sequence) &&
                    check_count(walk, &sequence) && rules_end(walk, &sequence);
    walk->values->items[sequence.start] = sequence.index;
    walk->sequence = sequence.outer;
    rules_release(&sequence);
    return ok && record(walk, item, sequence.count, sequence.index);
}

static bool walk_fixed(struct walk *walk, const struct item *item)
{
    if (item->kind == ITEM_NEWLINE && walk->sentinel) {
        if (walk->sentinel->kind == ITEM_NEWLINE)
            return fail(walk->error, "a line inside a repeat reads like the line that ends it");
        walk->sentinel = NULL;
    }
    return !walk->source->fixed || walk->source->fixed(walk, item);
}

static bool walk_total(struct walk *walk, const struct item *item)
{
    int64_t limit;
    if (!evaluate(walk, item->high, 0, &limit))
        return false;
    walk->totals.limit[item->total] = MIN(walk->totals.limit[item->total], limit);
    return true;
}

static bool walk_either(struct walk *walk, const struct item *item)
{
    return walk->source->either(walk, item);
}

static bool walk_block(struct walk *walk, const struct item *block)
{
    static bool (*const steps[])(struct walk *, const struct item *) = {
        [ITEM_NUMBER] = walk_number, [ITEM_WORD] = walk_word,         [ITEM_LITERAL] = walk_fixed,
        [ITEM_NEWLINE] = walk_fixed, [ITEM_SEQUENCE] = walk_sequence, [ITEM_EITHER] = walk_either,
        [ITEM_TOTAL] = walk_total,
    };
    for (const struct item *item = block; item; item = item->next) {
        const size_t start = walk->values->count;
        if (item->kind != ITEM_NEWLINE)
            walk->culprit = item;
        if (!steps[item->kind](walk, item))
            return false;
        if (walk->sentinel && item->kind <= ITEM_LITERAL)
            match_sentinel(walk, item, start);
    }
    return true;
}

/* Walks a branch, or an element of `sequence`, and takes it back if it fails. */
static bool attempt(struct walk *walk, const struct item *block, struct sequence *sequence)
{
    const size_t start = walk->values->count;
    if (start > MAX_INPUT_VALUES || ++walk->steps > 2 * (int64_t)MAX_INPUT_VALUES)
        return fail(walk->error, "the input is past the limit of %d values", MAX_INPUT_VALUES);
    const int64_t size = walk->size;
    const struct item *sentinel = walk->sentinel;
    const bool has_totals = walk->format->total_count > 0;
    struct totals totals;
    if (has_totals)
        totals = walk->totals;

    if (sequence && sequence->item->terminator)
        walk->sentinel = sequence->item->terminator;
    if (walk_block(walk, block) && (!sequence || rules_check_element(walk, sequence, start)))
        return true;

    walk->values->count = start;
    walk->size = size;
    walk->sentinel = sentinel;
    if (has_totals)
        walk->totals = totals;
    return false;
}

bool walk_element(struct walk *walk, struct sequence *sequence)
{
    const size_t start = walk->values->count;
    if (!attempt(walk, sequence->item->body, sequence))
        return false;
    sequence->previous = start;
    sequence->index++;
    return true;
}

bool walk_branch(struct walk *walk, const struct item *item, size_t branch)
{
    values_push(walk->values, (int64_t)branch);
    if (attempt(walk, item->branches[branch], NULL))
        return true;
    walk->values->count--;
    return false;
}

bool walk_format(struct walk *walk, const struct format *format, const struct source *source,
                 struct values *values, struct error *error)
{
    walk->format = format;
    walk->source = source;
    walk->values = values;
    walk->error = error;
    walk->sequence = NULL;
    walk->culprit = walk->sentinel = NULL;
    walk->size = walk->steps = 0;
    values->count = 0;
    for (int i = 0; i < format->total_count; i++) {
        walk->totals.sum[i] = 0;
        walk->totals.limit[i] = INT64_MAX;
        if (expression_is_constant(format->totals[i]->high) && !walk_total(walk, format->totals[i]))
            return false;
    }
    if (!walk_block(walk, format->items))
        return false;
    for (int i = 0; i < format->total_count; i++)
        if (!check_total(walk, i))
            return false;
    return true;
}
