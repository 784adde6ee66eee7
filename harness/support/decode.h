/* Files as people save them, turned into what the rest of the program expects. All work in place. */
#pragma once

#include "harness/support/error.h"
#include "harness/support/text.h"

/* To UTF-8 with no byte-order mark, from UTF-16 or UTF-32. Other bytes are left as they are. */
void decode_unicode(GString *text);

/* The same; then bytes that are not UTF-8 are read as CP949, and what is not that either as Latin-1. */
void decode_source(GString *text);

/* decode_unicode(); then every kind of line ending becomes "\n", and one ends the text. */
void decode_lines(GString *text);

/* decode_lines(); then tabs and exotic spaces become " ", and invisible ones go. */
void decode_spacing(GString *text);

/* Drops the spaces at the ends of lines, and the blank lines at the ends of the text. */
void decode_trim(GString *text);

/* file_read(), then `decode`. */
bool decode_file(const char *path, size_t limit, void (*decode)(GString *), GString *content,
                 struct error *error);
