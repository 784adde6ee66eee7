/* Plain versions of what the reader takes from the rest of gauntlet. All but the first only word messages. */
#include "harness/support/suggest.h"
#include "harness/support/unicode.h"

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    *capacity = MAX(needed, 2 * *capacity + 8);
    return g_realloc_n(items, *capacity, size);
}

void words_add(GPtrArray *words, const char *word)
{
    g_ptr_array_add(words, g_strdup(word));
}

void suggest(struct error *error, const char *typed, const GPtrArray *choices)
{
    (void)error;
    (void)typed;
    (void)choices;
}

size_t unicode_next(const char *bytes, size_t length, uint32_t *character)
{
    (void)length;
    *character = (unsigned char)*bytes;
    return *character < 0x80 ? 1 : 0;
}

size_t unicode_prefix(const char *bytes, size_t length, size_t limit)
{
    (void)bytes;
    return MIN(length, limit);
}

void unicode_add_harmless(GString *text, const char *bytes, size_t length, enum unicode_layout layout)
{
    (void)layout;
    for (size_t i = 0; i < length; i++)
        g_string_append_printf(text, g_ascii_isprint(bytes[i]) ? "%c" : "\\x%02x", (unsigned char)bytes[i]);
}
