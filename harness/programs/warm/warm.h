/* The ways to start a program warm: to pay for its runtime's start once, and not for each case.
 *
 * Each way is a server that speaks protocol.h. It may refuse a program, by ending before it is ready; the
 * program is then started plainly, as a judge would start it. */
#pragma once

#include "harness/base/base.h"

enum server_kind {
    SERVER_LAUNCHER,   /* executes the command afresh for each case: a plain start */
    SERVER_FORKING,    /* the command pauses before the program's own code, and forks for each case */
    SERVER_IN_PROCESS, /* the command runs each case inside itself, for runtimes that cannot fork */
};

/* The strings are shell words, in which {helper} stands for the helper's path in the cache. */
struct warm_start {
    enum server_kind kind;
    const char *helper;  /* the embedded file that holds the server */
    const char *library; /* NULL, or another, which the helper loads from {library} */
    bool helper_is_java; /* it is compiled first, and {helper} is then the folder of its classes */

    /* A server that is part of the program: the compiler's flags for linking it. Static linking makes a
     * fork twice as fast, but needs libraries that a machine may lack. */
    const char *static_link, *dynamic_link;

    /* A server that loads the program: what goes between the runtime's options and the program. */
    const char *arguments;

    bool needs_files; /* for its standard streams, so that it cannot talk to another program */

    /* How much more memory a plain start may take. A fork is not charged for pages that it never uses. */
    uint64_t uncounted_bytes;
};

extern const struct warm_start warm_c, warm_rust, warm_python, warm_jvm, warm_node;

/* Ask this once after each compile in `folder`. A program may give its own function or variable a name that
 * the C library has, such as memcpy. Linked statically, the library would then use that, so it must not be.
 */
bool warm_link_took_library_name(const char *folder);
