#include "harness/format/values.h"

#include <inttypes.h>
#include <string.h>

void values_copy(struct values *to, const struct values *from)
{
    to->items = memory_reserve(to->items, &to->capacity, from->count, sizeof *to->items);
    to->count = from->count;
    if (from->count > 0)
        memcpy(to->items, from->items, from->count * sizeof *to->items);
}

void values_free(struct values *values)
{
    free(values->items);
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
            at = values_skip(values, item->branches[values->items[at]], at + 1);
        else if (item->kind == ITEM_SEQUENCE)
            for (int64_t left = values->items[at++]; left > 0; left--)
                at = values_skip(values, item->body, at);
    }
    return at;
}

int values_compare_words(const struct item *word, const int64_t *a, const int64_t *b)
{
    for (int64_t i = 1; i <= a[0] && i <= b[0]; i++)
        if (a[i] != b[i])
            return word->text[a[i]] - word->text[b[i]];
    return (a[0] > b[0]) - (a[0] < b[0]);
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
