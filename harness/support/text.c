#include "harness/support/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *text_string(const struct text *text)
{
    return text->bytes ? text->bytes : "";
}

char *text_reserve(struct text *text, size_t extra)
{
    text->bytes = memory_reserve(text->bytes, &text->capacity, text->length + extra + 1, 1);
    return text->bytes + text->length;
}

void text_resize(struct text *text, size_t length)
{
    text->length = length;
    if (text->bytes)
        text->bytes[length] = '\0';
}

void text_clear(struct text *text)
{
    text_resize(text, 0);
}

void text_append(struct text *text, const void *bytes, size_t length)
{
    if (length == 0)
        return;
    memcpy(text_reserve(text, length), bytes, length);
    text_resize(text, text->length + length);
}

void text_add(struct text *text, const char *string)
{
    text_append(text, string, strlen(string));
}

void text_add_char(struct text *text, char c)
{
    text_append(text, &c, 1);
}

void text_add_integer(struct text *text, int64_t value)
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
    text_append(text, digits + start, sizeof digits - start);
}

void text_printf(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    va_start(arguments, format);
    vsnprintf(text_reserve(text, length), length + 1, format, arguments);
    va_end(arguments);
    text->length += length;
}

void text_add_filled(struct text *text, const char *pattern, const char *const marks[],
                     const char *const values[], size_t count)
{
    while (*pattern) {
        size_t i = 0;
        while (i < count && strncmp(pattern, marks[i], strlen(marks[i])) != 0)
            i++;
        if (i < count) {
            text_add(text, values[i]);
            pattern += strlen(marks[i]);
        } else {
            text_add_char(text, *pattern++);
        }
    }
}

void text_copy(struct text *to, const struct text *from)
{
    text_clear(to);
    text_append(to, from->bytes, from->length);
}

bool text_equal(const struct text *a, const struct text *b)
{
    return a->length == b->length && memcmp(text_string(a), text_string(b), a->length) == 0;
}

char *text_release(struct text *text)
{
    char *bytes = text->bytes ? text->bytes : memory_zeroed(1, 1);
    *text = (struct text){0};
    return bytes;
}

void text_free(struct text *text)
{
    free(text->bytes);
    *text = (struct text){0};
}
