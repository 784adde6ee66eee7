/* Text is a GString, which may hold NUL bytes. These are the few things that GLib does not do with one. */
#pragma once

#include "harness/base/memory.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* Makes room for `length` bytes in all. GLib would round that up to a power of two, which for the largest
 * input does not fit under a tight memory cap. */
void text_reserve(GString *text, size_t length);

/* As "%" PRId64, but several times as fast: most of a large input is integers. */
void text_add_integer(GString *text, int64_t value);

/* Appends `pattern` with each `marks[i]` replaced by `values[i]`. Values are not scanned again. */
void text_add_filled(GString *text, const char *pattern, const char *const marks[],
                     const char *const values[], size_t count);

/* As g_string_assign(), but NUL bytes are copied too. */
void text_copy(GString *to, const GString *from);

/* Whether it holds nothing but white space. */
bool text_is_blank(const GString *text);

/* A list that owns its GStrings. */
GPtrArray *texts_new(void);

/* NULL is allowed. */
static inline void text_free(GString *text)
{
    if (text)
        g_string_free(text, TRUE);
}
