#include "harness/base/text.h"

void text_reserve(GString *text, size_t length)
{
    text->str = memory_reserve(text->str, &text->allocated_len, length + 1, 1);
}

void text_add_integer(GString *text, int64_t value)
{
    char digits[20];
    size_t start = sizeof digits;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do {
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (value < 0)
        digits[--start] = '-';
    g_string_append_len(text, digits + start, (gssize)(sizeof digits - start));
}

void text_add_filled(GString *text, const char *pattern, const char *const marks[],
                     const char *const values[], size_t count)
{
    while (*pattern) {
        size_t i = 0;
        while (i < count && !g_str_has_prefix(pattern, marks[i]))
            i++;
        if (i < count) {
            g_string_append(text, values[i]);
            pattern += strlen(marks[i]);
        } else {
            g_string_append_c(text, *pattern);
            pattern++;
        }
    }
}

void text_copy(GString *to, const GString *from)
{
    g_string_truncate(to, 0);
    text_reserve(to, from->len);
    g_string_append_len(to, from->str, (gssize)from->len);
}

bool text_is_blank(const GString *text)
{
    for (size_t i = 0; i < text->len; i++)
        if (!g_ascii_isspace(text->str[i]))
            return false;
    return true;
}

static void free_text(void *text)
{
    text_free(text);
}

GPtrArray *texts_new(void)
{
    return g_ptr_array_new_with_free_func(free_text);
}
