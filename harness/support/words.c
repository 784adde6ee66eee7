#include "harness/support/words.h"

#include "harness/support/text.h"

#include <stdarg.h>
#include <stdio.h>

char *string_copy(const char *string)
{
    return string_slice(string, strlen(string));
}

char *string_slice(const char *start, size_t length)
{
    return memcpy(memory_zeroed(length + 1, 1), start, length);
}

char *string_vprintf(const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, copy) + 1;
    va_end(copy);
    char *string = memory_zeroed(size, 1);
    vsnprintf(string, size, format, arguments);
    return string;
}

char *string_printf(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *string = string_vprintf(format, arguments);
    va_end(arguments);
    return string;
}

bool string_starts_with(const char *string, const char *prefix)
{
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool string_ends_with(const char *string, const char *suffix)
{
    const size_t length = strlen(string);
    return length >= strlen(suffix) && string_equal(string + length - strlen(suffix), suffix);
}

void words_take(struct words *words, char *word)
{
    words->items = memory_reserve(words->items, &words->capacity, words->count + 2, sizeof word);
    words->items[words->count++] = word;
    words->items[words->count] = NULL;
}

void words_add(struct words *words, const char *word)
{
    words_take(words, string_copy(word));
}

void words_add_all(struct words *words, const struct words *more)
{
    for (size_t i = 0; i < more->count; i++)
        words_add(words, more->items[i]);
}

void words_split(struct words *words, const char *line)
{
    for (line += strspn(line, " "); *line; line += strspn(line, " ")) {
        struct text word = {0};
        for (char quote = 0; *line && (quote || *line != ' '); line++) {
            if (*line == quote)
                quote = 0;
            else if (!quote && (*line == '"' || *line == '\''))
                quote = *line;
            else
                text_add_char(&word, *line);
        }
        words_take(words, text_release(&word));
    }
}

size_t words_find(const struct words *words, const char *word)
{
    size_t i = 0;
    while (i < words->count && !string_equal(words->items[i], word))
        i++;
    return i;
}

bool words_contain(const struct words *words, const char *word)
{
    return words_find(words, word) < words->count;
}

static int compare_naturally(const void *a, const void *b)
{
    return strverscmp(*(char *const *)a, *(char *const *)b);
}

void words_sort(struct words *words)
{
    if (words->count > 1)
        qsort(words->items, words->count, sizeof *words->items, compare_naturally);
}

char *words_join(const struct words *words, const char *separator)
{
    struct text joined = {0};
    for (size_t i = 0; i < words->count; i++)
        text_printf(&joined, "%s%s", i ? separator : "", words->items[i]);
    return text_release(&joined);
}

void words_free(struct words *words)
{
    for (size_t i = 0; i < words->count; i++)
        free(words->items[i]);
    free(words->items);
    *words = (struct words){0};
}
