/* Strings, and lists of them. The caller frees each string that a function here returns. */
#pragma once

#include "harness/support/memory.h"

#include <stdarg.h>
#include <string.h>

char *string_copy(const char *string) NEVER_NULL;
char *string_slice(const char *start, size_t length) NEVER_NULL;
char *string_printf(const char *format, ...) PRINTF_LIKE(1, 2) NEVER_NULL;
char *string_vprintf(const char *format, va_list arguments) PRINTF_LIKE(1, 0) NEVER_NULL;

static inline bool string_equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool string_starts_with(const char *string, const char *prefix);
bool string_ends_with(const char *string, const char *suffix);

/* Owns its strings. Zero-initialise it. A NULL follows the last, so `items` can serve as argv. */
struct words {
    char **items;
    size_t count, capacity;
};

void words_add(struct words *words, const char *word);
void words_take(struct words *words, char *word);
void words_add_all(struct words *words, const struct words *more);

/* Splits at spaces. Quotes, single or double, keep a word together; nothing else is special. */
void words_split(struct words *words, const char *line);

/* The position of `word`, or `words->count` if it is absent. */
size_t words_find(const struct words *words, const char *word);
bool words_contain(const struct words *words, const char *word);

/* Runs of digits compare as numbers: "2.in" comes before "10.in". */
void words_sort(struct words *words);

char *words_join(const struct words *words, const char *separator) NEVER_NULL;
void words_free(struct words *words);
