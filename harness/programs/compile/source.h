/* What can be learnt from the text of a program, without compiling it. */
#pragma once

#include "harness/base/error.h"
#include "harness/base/words.h"
#include "harness/programs/compile/comments.h"

/* The first group of each match of a regular expression. The text need not be UTF-8, and ^ and $ match at
 * each line. The caller frees the list. */
GPtrArray *source_find_all(const char *text, const char *pattern);

bool source_matches(const char *text, const char *pattern);

bool source_looks_like_cpp(const char *source);

/* Turns %I64d and the like, in C or C++, into %lld. */
void source_translate_windows_formats(GString *source);

/* Whether it calls testlib's format(). As C++20, an older testlib.h loses such a call to std::format. */
bool source_calls_testlib_format(const char *source);

/* Whether JavaScript uses require(), and only for libraries. */
bool source_is_lone_commonjs(const char *source);

/* As decode_text(), but comments may be in any code page, and Python may declare its own. */
bool source_decode(GString *source, const char *path, enum comment_style style, const char *encoding,
                   struct error *error);

/* Whether the first line names Python 2. */
bool source_asks_for_python2(const char *source);

/* The same, if the first line names a version. Otherwise, whether the code, without its comments and
 * literals, has a print statement or needs raw_input() or xrange(). */
bool source_is_python2(const char *source);

/* The call, such as "freopen", by which the source seems to use a file of its own; or NULL. */
const char *source_uses_local_file(const char *source);

/* The file in the current folder to which freopen() turns a stream, given by its name in C; or NULL. The
 * caller frees it. */
char *source_redirected_file(const char *source, const char *stream);

/* Whether the file is a script or a binary. Some file systems call every file executable, so its first bytes
 * must agree. */
bool source_is_executable(const char *path);
