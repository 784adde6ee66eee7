/* What can be learnt from the text of a solution, without compiling it. */
#pragma once

#include "harness/support/text.h"

/* The caller frees both. */
struct java_classes {
    char *file; /* the name that javac wants for the file: that of the public class, if there is one */
    char *main; /* the class with main(), with its package and any enclosing classes */
};

struct java_classes source_find_java_classes(const char *source);

bool source_looks_like_cpp(const char *source);

/* Whether JavaScript uses require(), and only for libraries. */
bool source_is_lone_commonjs(const char *source);

/* Whether a Python source declares its own encoding. */
bool source_declares_encoding(const char *source);

/* The call, such as "freopen", by which the source seems to use a file of its own; or NULL. */
const char *source_uses_local_file(const char *source);
