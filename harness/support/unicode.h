/* UTF-8: checking it, measuring it, and showing bytes that cannot be trusted. */
#pragma once

#include "harness/support/text.h"

/* Decodes one character and returns its length in bytes, or 0 if the bytes are not UTF-8. */
size_t unicode_next(const char *bytes, size_t length, uint32_t *character);

bool unicode_is_valid(const char *bytes, size_t length);

/* How many columns a terminal gives the string. */
size_t unicode_width(const char *string);

enum unicode_layout { ONE_LINE, MANY_LINES };

/* Appends valid UTF-8 that no terminal acts on: control characters and stray bytes become \xNN.
 * With MANY_LINES, newlines and tabs stay. */
void unicode_add_harmless(struct text *text, const char *bytes, size_t length, enum unicode_layout layout);

/* The same for a name or a message, on one line. The caller frees the result. */
char *unicode_harmless(const char *string) NEVER_NULL;

/* The longest prefix of at most `limit` bytes that splits no character. */
size_t unicode_prefix(const char *bytes, size_t length, size_t limit);
