#include "harness/run/environment.h"

#include <unistd.h>

/* How such variables begin. */
static const char *const withheld[] = {
    /* colour and locale */
    "FORCE_COLOR=", "NO_COLOR=", "CLICOLOR",
    "COLORTERM=", "GCC_COLORS=", "COLUMNS=", "LINES=", "LANG=", "LANGUAGE=", "LC_", "TZ=",
    /* the C and C++ libraries */
    "MALLOC_", "GLIBC_TUNABLES=", "GLIBCXX_", "LD_DEBUG", "LD_SHOW_AUXV=", "LD_TRACE_", "POSIXLY_CORRECT=",
    /* the other runtimes */
    "PYTHON", "PYPY", "NODE_", "JAVA_TOOL_OPTIONS=", "_JAVA_",
    "JDK_JAVA_OPTIONS=", "JDK_JAVAC_OPTIONS=", "CLASSPATH=", "RUST_BACKTRACE=", "RUST_LIB_BACKTRACE=",
    "RUST_MIN_STACK=", "GODEBUG=", "GOGC=", "GOMEMLIMIT=", "GOTRACEBACK=", "MONO_ENV_OPTIONS=", "MONO_LOG_",
    "MONO_DEBUG=", "MONO_GC_",
    /* what the judge defines, or does not */
    "ONLINE_JUDGE=", "BOJ=", "ATCODER="};

static const char *const fixed[] = {
    "LC_ALL=C.UTF-8", /* a judge prints 0.5, never 0,5 */
    /* Mono forks a debugger when it crashes. If the fork fails, it kills process -1: all of the user's. */
    "MONO_DEBUG=no-gdb-backtrace",
};

/* These only say where a runtime's libraries are. */
static const char *const library_paths[] = {"PYTHONPATH=", "PYTHONHOME=", "PYTHONUSERBASE=", "NODE_PATH="};

static bool begins_with_any(const char *variable, const char *const prefixes[], size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (g_str_has_prefix(variable, prefixes[i]))
            return true;
    return false;
}

static bool is_withheld(const char *variable)
{
    return begins_with_any(variable, withheld, COUNT(withheld)) &&
           !begins_with_any(variable, library_paths, COUNT(library_paths));
}

static bool is_set(const GPtrArray *environment, const char *variable)
{
    const size_t name_length = strcspn(variable, "=") + 1;
    for (size_t i = 0; i < environment->len; i++)
        if (strncmp(words_at(environment, i), variable, name_length) == 0)
            return true;
    return false;
}

void environment_inherit(GPtrArray *environment)
{
    for (size_t i = 0; i < COUNT(fixed); i++)
        words_add(environment, fixed[i]);
    for (char **variable = environ; *variable; variable++)
        if (!is_withheld(*variable) && !is_set(environment, *variable))
            words_add(environment, *variable);
}
