#include "harness/programs/run/debugger.h"

#include "harness/base/file.h"
#include "harness/base/interrupt.h"
#include "harness/base/linux/process.h"
#include "harness/base/linux/system.h"
#include "harness/base/path.h"
#include "harness/base/shell.h"
#include "harness/programs/compile/cache.h"
#include "harness/programs/confine/confine.h"
#include "harness/programs/run/environment.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

/* A temporary folder holds the input, the folder in which the program starts, and this: its environment,
 * what it may read, the name of its input file, its stack, and whether it is confined. */
#define PLAN_TYPE "(aayaayaytb)"

/* So that gdb stops where a sanitizer objects. */
static GPtrArray *compose_environment(const struct launch *launch, const char *work)
{
    GPtrArray *environment = words_new();
    for (size_t i = 0; i < launch->environment->len; i++) {
        const char *variable = words_at(launch->environment, i);
        const bool is_sanitizers = strstr(variable, "SAN_OPTIONS=") != NULL;
        g_ptr_array_add(environment, g_strconcat(variable, is_sanitizers ? ":abort_on_error=1" : "", NULL));
    }
    g_ptr_array_add(environment, g_strconcat("TMPDIR=", work, NULL));
    environment_inherit(environment, launch_is_confined(launch));
    return environment;
}

static bool write_plan(const char *folder, const struct launch *launch, const GPtrArray *allowed,
                       struct error *error)
{
    g_autofree char *work = g_build_filename(folder, "work", NULL);
    g_autoptr(GPtrArray) environment = compose_environment(launch, work);
    g_autoptr(GPtrArray) readable = words_new();
    words_add_all(readable, launch->grants.readable);
    words_add_all(readable, allowed);
    g_autofree char **variables = words_to_vector(environment);
    g_autofree char **paths = words_to_vector(readable);
    const char *input_file = launch->streams.input_file;
    g_autoptr(GVariant) plan =
        g_variant_new("(^aay^aay^aytb)", variables, paths, input_file ? input_file : "", launch->stack_bytes,
                      launch_is_confined(launch));
    g_autoptr(GString) text = g_variant_print_string(plan, NULL, FALSE);
    g_autofree char *path = g_build_filename(folder, "plan", NULL);
    return folder_make(work, error) && file_write(path, text, 0600, error);
}

static char *wrapper_setting(const char *folder)
{
    g_autofree char *self = system_own_path();
    g_autofree char *program = shell_word(self ? self : "gauntlet");
    g_autofree char *argument = shell_word(folder);
    return g_strdup_printf("set exec-wrapper %s " DEBUGGER_WRAPPER " %s", program, argument);
}

/* Ctrl-C is for gdb while that runs. */
static bool run_gdb(const char *gdb, const char *folder, const struct launch *launch, struct error *error)
{
    g_autofree char *script = cache_helper("harness/programs/run/own_frame.py", error);
    if (!script)
        return false;
    g_autoptr(GPtrArray) command = words_new();
    words_add(command, gdb);
    words_split(command, "-q -iex 'set debuginfod enabled off' -ex 'set startup-with-shell on' -ex");
    g_ptr_array_add(command, wrapper_setting(folder));
    words_add(command, "-x");
    words_add(command, script);
    words_split(command, "-ex run --args");
    words_add_all(command, launch->arguments);
    const pid_t child = process_fork_bound();
    if (child == 0) {
        signal(SIGPIPE, SIG_DFL);
        setenv("SHELL", "/bin/sh", 1);
        execv(gdb, words_to_vector(command));
        _exit(127);
    }
    if (child < 0)
        return fail(error, "cannot start gdb: %s", strerror(errno));
    signal(SIGINT, SIG_IGN);
    const int status = process_reap(child);
    interrupt_install();
    return status == 0 || fail(error, "gdb failed");
}

bool debugger_open(const struct program *program, const GString *input, const GPtrArray *allowed,
                   struct error *error)
{
    if (program->language && program->language->run)
        return fail(error, "gdb cannot debug %s; --debug runs it with LOCAL defined",
                    program->language->name);
    g_autofree char *gdb = path_find_program("gdb");
    if (!gdb)
        return fail(error, "--gdb needs gdb, which was not found; on Debian or Ubuntu: apt-get install gdb");
    const struct launch *launch = &program->launches[START_PLAIN];
    if (launch_is_confined(launch) && !confine_check_kernel(error))
        return false;
    g_autofree char *folder = g_build_filename(path_temporary(), "gauntlet-gdb-XXXXXX", NULL);
    if (!mkdtemp(folder))
        return fail(error, "cannot make a folder in %s: %s", path_temporary(), strerror(errno));
    g_autofree char *input_path = g_build_filename(folder, "input", NULL);
    const bool ok = (!input || file_write(input_path, input, 0600, error)) &&
                    write_plan(folder, launch, allowed, error) && run_gdb(gdb, folder, launch, error);
    path_remove(folder);
    return ok;
}

/* With no input stored, the program reads the terminal. */
static bool hand_over_input(const char *folder, const char *work, const char *input_file)
{
    g_autofree char *input = g_build_filename(folder, "input", NULL);
    if (!path_exists(input))
        return true;
    g_autofree char *named = g_build_filename(work, input_file, NULL);
    if (*input_file && link(input, named) != 0 && errno != EEXIST)
        return false;
    return dup2(open(input, O_RDONLY | O_CLOEXEC), STDIN_FILENO) == STDIN_FILENO;
}

static void set_stack(uint64_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = bytes > 0 ? MIN(bytes, limit.rlim_max) : limit.rlim_cur;
    setrlimit(RLIMIT_STACK, &limit);
}

static GVariant *read_plan(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, "plan", NULL);
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        return NULL;
    return g_variant_parse(G_VARIANT_TYPE(PLAN_TYPE), text, NULL, NULL, NULL);
}

bool debugger_become_program(char *const *arguments, struct error *error)
{
    const char *folder = arguments[0];
    g_autoptr(GVariant) plan = folder && arguments[1] ? read_plan(folder) : NULL;
    if (!plan)
        return fail(error, DEBUGGER_WRAPPER " is only for gauntlet run --gdb");
    g_auto(GStrv) environment = NULL;
    g_auto(GStrv) readable = NULL;
    g_autofree char *input_file = NULL;
    guint64 stack_bytes;
    gboolean is_confined;
    g_variant_get(plan, "(^aay^aay^aytb)", &environment, &readable, &input_file, &stack_bytes, &is_confined);

    AUTO(grants) grants = grants_new();
    for (char **path = readable; *path; path++)
        words_add(grants.readable, *path);
    g_autofree char *work = g_build_filename(folder, "work", NULL);
    set_stack(stack_bytes);
    if (hand_over_input(folder, work, input_file) &&
        (!is_confined || confine_enter(&grants, work, NO_GUARD)) && chdir(work) == 0)
        execve(arguments[1], arguments + 1, environment);
    return fail(error, "cannot start %s: %s", arguments[1], strerror(errno));
}
