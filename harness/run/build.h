/* Turns a source file into something that runs, through the cache. */
#pragma once

#include "harness/run/language.h"
#include "harness/run/outcome.h"
#include "harness/run/source.h"

struct build {
    struct toolchain toolchain;
    GString *source; /* as UTF-8 */
    char *path;      /* of the original, absolute */
    char *copy;      /* the name of the copy that was compiled, or NULL if the original was */
    char *folder;    /* the cache entry; NULL after a compile error */
    char *helper;    /* for warm starts; NULL if the language or the toolchain has none */
    struct java_classes classes;
    GString *complaints; /* the compiler's, after a compile error */
};

/* Returns false if the work could not be done. A compile error is no such failure: it leaves `folder`
 * NULL. Call build_free() in either case. */
bool build_source(struct build *build, const char *path, const struct language *language,
                  const struct build_options *options, struct error *error);

/* Adds the words of `pattern`, with the marks of language.h filled in for a build that lives in `folder`. */
void build_expand(const struct build *build, const char *folder, struct limits limits,
                  const GPtrArray *pattern, GPtrArray *command);

void build_free(struct build *build);
