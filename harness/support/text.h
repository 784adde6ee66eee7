/* A growing run of bytes. Zero-initialise it. It may hold NUL bytes, and one more always follows. */
#pragma once

#include "harness/support/memory.h"

struct text {
    char *bytes;
    size_t length, capacity;
};

/* The bytes, or "" if there are none yet. */
const char *text_string(const struct text *text) NEVER_NULL;

/* Makes room for `extra` bytes and returns where they go. Follow it with text_resize(). */
char *text_reserve(struct text *text, size_t extra) NEVER_NULL;
void text_resize(struct text *text, size_t length);
void text_clear(struct text *text);

void text_append(struct text *text, const void *bytes, size_t length);
void text_add(struct text *text, const char *string);
void text_add_char(struct text *text, char c);
void text_add_integer(struct text *text, int64_t value);
void text_printf(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);

/* Appends `pattern` with each `marks[i]` replaced by `values[i]`. Values are not scanned again. */
void text_add_filled(struct text *text, const char *pattern, const char *const marks[],
                     const char *const values[], size_t count);

void text_copy(struct text *to, const struct text *from);
bool text_equal(const struct text *a, const struct text *b);

/* Hands the bytes to the caller as a string, and leaves the text empty. */
char *text_release(struct text *text) NEVER_NULL;
void text_free(struct text *text);
