/* What can be learnt from the text of a program, without compiling it. */
#pragma once

#include "harness/support/words.h"

/* The first group of each match of a regular expression. The text need not be UTF-8, and ^ and $ match at
 * each line. The caller frees the list. */
GPtrArray *source_find_all(const char *text, const char *pattern);

bool source_matches(const char *text, const char *pattern);

bool source_looks_like_cpp(const char *source);

/* Whether JavaScript uses require(), and only for libraries. */
bool source_is_lone_commonjs(const char *source);

/* Whether a Python source declares its own encoding. */
bool source_declares_encoding(const char *source);

/* The call, such as "freopen", by which the source seems to use a file of its own; or NULL. */
const char *source_uses_local_file(const char *source);
