/* Turns a source file into something that runs, through the cache. */
#pragma once

#include "harness/programs/compile/java_classes.h"
#include "harness/programs/compile/snapshot.h"
#include "harness/programs/compile/source.h"
#include "harness/programs/compile/toolchain.h"

/* The last two are for C and C++. */
enum build_product { BUILD_PROGRAM, BUILD_SHARED_OBJECT, BUILD_OBJECT };

/* Every member may be left zero. The lists of strings end with NULL. */
struct build_options {
    GPtrArray *toolchains; /* "key=command", from --toolchain */
    GHashTable *tags;      /* from a source's real path to its tag; see toolchain_find() */
    const char *testlib;   /* from --testlib: testlib.h, or its folder */
    const char *encoding;  /* from --encoding: that of files which are not UTF-8 */
    bool sanitize;
    bool is_local; /* for debugging: LOCAL is defined in place of ONLINE_JUDGE, and nothing is optimised */
    bool is_for_gdb;
    bool only_if_cached;              /* nothing is compiled, and `folder` may stay NULL */
    const struct online_judge *judge; /* whose flags it gets; program_open() takes it from the budget */
    const char *const *flags;         /* for the compiler, after all others */
    const char *const *inputs;        /* more sources or objects, as absolute paths */
    enum build_product product;
};

struct build {
    struct toolchain toolchain;
    const struct online_judge *judge;
    char *path;                /* of the source, absolute */
    GString *source;           /* as the tool gets it */
    struct snapshot *snapshot; /* of the source, and the files that it imports */
    char *copy;                /* the name under which the source was compiled, if the tool insists on one */
    struct java_classes classes;
    char *folder;        /* the cache entry; NULL after a compile error */
    uint64_t key;        /* under which it is stored */
    GString *complaints; /* the compiler's, after a compile error */
    char *library;       /* that the helper loads, or NULL */
    char *helper;        /* for warm starts; NULL if there can be none */
    char *put_off;       /* the path of a header that would make the next build fast; or NULL */
};

/* Returns false if the work could not be done. A compile error is no such failure: it leaves `folder`
 * NULL. Call build_free() in either case. */
bool build_source(struct build *build, const char *path, const struct language *language,
                  const struct build_options *options, struct error *error);

/* Precompiles the header that the build put off, if any. Otherwise the next build that needs it does.
 * `options` are those of the build. */
void build_prepare_for_edits(const struct build *build, const struct build_options *options);

/* The path of what was built. The caller frees it. */
char *build_output(const struct build *build);

void build_free(struct build *build);
