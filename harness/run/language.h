/* The languages that solutions may be written in, and the toolchain that each one gets. */
#pragma once

#include "harness/support/error.h"
#include "harness/support/words.h"

enum warmth { WARM_NEVER, WARM_LINKED, WARM_PYTHON };

/* Commands are split into words first, and these marks are filled in afterwards:
 *   {source}  the source file        {output}  the executable to make     {folder}  where the build lives
 *   {class}   Java's main class      {helper}  the warm-start helper
 *   {heap}, {stack}  in MB           {stack_kb}                            {flags}  the user's own */
struct language {
    const char *key; /* for --toolchain */
    const char *name;
    const char *extensions;
    const char *tools;         /* the first that is found is used */
    const char *package;       /* that has it, on Debian */
    const char *locate;        /* arguments that make the tool print its real path, past any shim */
    const char *compile;       /* arguments to the tool; an interpreter only checks the syntax */
    const char *dialects;      /* flags that are tried in turn until the source compiles */
    const char *copy_as;       /* the name that the compiler insists on, if any */
    const char *runtime;       /* runs the build, if that is not the tool itself */
    const char *run;           /* arguments to the interpreter or runtime; NULL for a native executable */
    const char *out_of_memory; /* on standard error, turns RE into MLE */
    double time_factor, time_extra; /* the allowance; where there is one, memory is doubled too */
    enum warmth warmth;
};

/* By the file's extension; NULL if there is none for it. */
const struct language *language_of(const char *path);

const struct language *language_named(const char *key);

struct build_options {
    GPtrArray *toolchains; /* "key=command", from --toolchain */
    const char *testlib;   /* from --testlib: testlib.h, or its folder */
    bool sanitize;
};

/* Fails unless the value of a --toolchain has the form "key=command", and says what it wanted. */
bool toolchain_check_override(const char *override, struct error *error);

struct toolchain {
    const struct language *language;
    char *tool;       /* an absolute path */
    GPtrArray *flags; /* the user's own */
    bool is_whole;    /* they mention {source}, and so replace the usual arguments */
};

/* Finds the tool, or names what to install. */
bool toolchain_find(struct toolchain *toolchain, const struct language *language,
                    const struct build_options *options, struct error *error);

/* The tool, and the flags that bear on speed. The caller frees it. */
char *toolchain_describe(const struct toolchain *toolchain, bool is_sanitized);

void toolchain_free(struct toolchain *toolchain);
