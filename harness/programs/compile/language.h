/* The languages that programs may be written in. */
#pragma once

#include "harness/base/words.h"
#include "harness/programs/compile/comments.h"
#include "harness/programs/compile/online_judge.h"
#include "harness/programs/warm/warm.h"

/* Commands are split into words first, and these marks are filled in afterwards:
 *   {source}  the source file          {output}  the file to make       {folder}  where the build lives
 *   {class}   Java's main class        {helper}  see warm.h             {heap}    the heap's size in MB
 *   {flags}   the user's own flags     {inputs}  more sources or objects
 *   {class_path}              what the user gave javac with -cp, with a colon before each entry
 *   {stack}, {stack_kb}       the stack's size; the word is dropped if the runtime keeps its default
 *   {roomy_heap}              the heap's size in MB if the runtime takes the least that it can beside it
 *   {package}                 the folder of the source
 *   {judge}                   the judge's flags for the language */
struct language {
    const char *key; /* for --toolchain */
    const char *name;
    const char *extensions;
    enum comment_style comments; /* if that is unknown, the tool gets the bytes in any code page */
    const char *imports;         /* a regular expression whose group names another file of the program */

    const char *tools;       /* the first that is found is used */
    const char *package;     /* that has it, on Debian */
    const char *locate;      /* arguments that make the tool print where it really is, past any shim */
    const char *locate_tail; /* what to add to that to get its path */
    const char
        *ask_version; /* arguments that make it print its version, and all else that it adds to a build */
    const char
        *core; /* for a tool that is a script: a file, from its folder, that a wrapper would not have */

    /* A shell command, for a machine with no gauntlet, that builds source.EXTENSION into ./start; or NULL. */
    const char *portable_build;

    const char *compile;     /* arguments to the tool; an interpreter only checks the syntax */
    const char *dialects;    /* flags that are tried in turn until the source compiles */
    const char *sanitize;    /* flags for the sanitized build; NULL if the language has none */
    const char *local;       /* flags for debugging, which go with the judge's; NULL for none */
    const char *copy_as;     /* the name that the compiler insists on, if any */
    const char *output;      /* the name of {output}, or of a folder with only that; NULL for "main" */
    bool lists_dependencies; /* as a rule for make, on standard output or in {folder}/needs */
    bool is_c_family;        /* the tool takes GCC's flags: include paths, sanitizers */
    bool finds_own_modules;  /* the tool is given only the main file of a folder of sources */

    enum stack_kind stack;
    const char *runtime;           /* runs the build, if that is not the tool itself */
    const char *run_options;       /* for the interpreter or runtime */
    const char *roomy_options;     /* more of them, for a second try after the heap ran out; NULL for none */
    const char *run;               /* the arguments after those; NULL for a native executable */
    const char *run_nothing;       /* in place of `run`, to see whether the runtime can start at all */
    const struct warm_start *warm; /* NULL if it always starts plainly */

    const char *out_of_memory; /* on standard error, turns RE into MLE */
    const char *crash_cause;   /* a regular expression whose group finds the cause of an RE there */
};

/* By the file's extension; NULL if there is none for it. */
const struct language *language_of(const char *path);

const struct language *language_named(const char *key);

/* Whether the tool reads the source again at each start. */
bool language_is_interpreted(const struct language *language);

/* Adds every language's key, or its usual extension. */
void language_list_keys(GPtrArray *keys);
void language_list_extensions(GPtrArray *extensions);

/* It prints the compiler's version and whole command, and runs nothing. */
#define C_ASK_VERSION "'-###' -E -x c /dev/null"

/* The sanitized build of C and C++. It can go on past an objection, and unset variables hold a pattern. */
#define C_SANITIZE_FLAGS                                                                                     \
    "-g1 -fno-omit-frame-pointer -fsanitize=address,undefined -fsanitize-recover=address "                   \
    "-D_GLIBCXX_ASSERTIONS -ftrivial-auto-var-init=pattern"

#define C_LOCAL_FLAGS "-DLOCAL -O0"
