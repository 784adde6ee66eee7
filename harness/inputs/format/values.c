#include "harness/inputs/format/values.h"

#include "harness/base/hash.h"

#include <inttypes.h>

int64_t *values_extend(struct values *values, size_t count)
{
    values->items = memory_reserve(values->items, &values->capacity, values->count + count, sizeof(int64_t));
    values->count += count;
    return values->items + values->count - count;
}

void values_copy(struct values *to, const struct values *from)
{
    to->count = 0;
    if (from->count > 0)
        memcpy(values_extend(to, from->count), from->items, from->count * sizeof *from->items);
}

void values_free(struct values *values)
{
    g_free(values->items);
    *values = (struct values){0};
}

size_t values_skip(const struct values *values, const struct item *block, size_t at)
{
    for (const struct item *item = block; item; item = item->next) {
        if (item->kind == ITEM_NUMBER)
            at++;
        else if (item->kind == ITEM_WORD)
            at += 1 + (size_t)values->items[at];
        else if (item->kind == ITEM_EITHER)
            at = values_skip(values, item->either.branches[values->items[at]], at + 1);
        else if (item->kind == ITEM_SEQUENCE)
            for (int64_t left = values->items[at++]; left > 0; left--)
                at = values_skip(values, item->sequence.body, at);
    }
    return at;
}

uint64_t values_hash(const struct item *item, const int64_t *own)
{
    return hash_bytes(0, own, values_length(item, own) * sizeof *own);
}

static int compare_plainly(const struct item *item, const int64_t *a, const int64_t *b)
{
    const int by_own_number = (a[0] > b[0]) - (a[0] < b[0]);
    if (item->kind == ITEM_NUMBER || (item->word.role == WORD_BIGINT && by_own_number != 0))
        return by_own_number;
    for (int64_t i = 1; i <= a[0] && i <= b[0]; i++)
        if (a[i] != b[i])
            return item->word.alphabet[a[i]] - item->word.alphabet[b[i]];
    return by_own_number;
}

int values_compare(const struct item *item, const int64_t *a, const int64_t *b)
{
    const bool is_bigint = item->kind == ITEM_WORD && item->word.role == WORD_BIGINT;
    const bool a_is_negative = is_bigint && a[1] == BIGINT_MINUS;
    const bool b_is_negative = is_bigint && b[1] == BIGINT_MINUS;
    if (a_is_negative != b_is_negative)
        return a_is_negative ? -1 : 1;
    return a_is_negative ? -compare_plainly(item, a, b) : compare_plainly(item, a, b);
}

void values_spell(GString *text, int64_t value, int digits)
{
    if (digits == 0) {
        text_add_integer(text, value);
        return;
    }
    const uint64_t magnitude = value < 0 ? -(uint64_t)value : (uint64_t)value;
    const uint64_t unit = (uint64_t)power_of_ten(digits);
    g_string_append_printf(text, "%s%" PRIu64 ".%0*" PRIu64, value < 0 ? "-" : "", magnitude / unit, digits,
                           magnitude % unit);
}

static void spell_word(GString *text, const char *alphabet, const int64_t *letters, size_t length)
{
    const size_t start = text->len;
    g_string_set_size(text, start + length);
    for (size_t i = 0; i < length; i++)
        text->str[start + i] = alphabet[letters[i]];
}

void values_spell_item(GString *text, const struct item *item, const int64_t *own)
{
    if (item->kind == ITEM_LITERAL)
        g_string_append(text, item->literal.text);
    else if (item->kind == ITEM_WORD)
        spell_word(text, item->word.alphabet, own + 1, (size_t)own[0]);
    else if (item->number.width > 0)
        g_string_append_printf(text, "%0*" PRId64, item->number.width, *own);
    else
        values_spell(text, *own, item->digits);
}
