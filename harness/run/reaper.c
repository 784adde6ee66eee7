#include "harness/run/reaper.h"

#include "harness/helpers/serve.h"
#include "harness/run/process.h"
#include "harness/support/bounds.h"
#include "harness/support/path.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/stat.h>

static void set_limit(int resource, rlim_t value)
{
    struct rlimit limit;
    getrlimit((unsigned)resource, &limit);
    limit.rlim_cur = MIN(value, limit.rlim_max);
    setrlimit((unsigned)resource, &limit);
}

static void restore_signals(void)
{
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

static bool is_set(const GPtrArray *environment, const char *variable)
{
    const size_t name_length = strcspn(variable, "=") + 1;
    for (size_t i = 0; i < environment->len; i++)
        if (strncmp(words_at(environment, i), variable, name_length) == 0)
            return true;
    return false;
}

static void execute(const struct launch *launch, const char *launcher, const char *scratch)
{
    g_autoptr(GPtrArray) environment = words_new();
    words_add(environment, SERVE_SIZE_VARIABLE);
    words_add(environment, launch->is_server ? SERVE_WARM_VARIABLE : "GAUNTLET_WARM=0");
    words_add(environment, "LC_ALL=C.UTF-8"); /* a judge prints 0.5, never 0,5 */
    g_ptr_array_add(environment, g_strdup_printf("TMPDIR=%s", scratch));
    if (launch->environment)
        words_add_all(environment, launch->environment);
    for (char **variable = environ; *variable; variable++)
        if (!is_set(environment, *variable))
            words_add(environment, *variable);

    g_autoptr(GPtrArray) arguments = words_new();
    if (!launch->is_server)
        words_add(arguments, launcher);
    words_add_all(arguments, launch->arguments);
    execve(words_at(arguments, 0), words_to_vector(arguments), words_to_vector(environment));
}

static _Noreturn void become_server(const struct launch *launch, const char *launcher, const char *scratch)
{
    close(CHANNEL_LIFELINE);
    restore_signals();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    set_limit(RLIMIT_CORE, 0);
    if (launch->stack_bytes)
        set_limit(RLIMIT_STACK, launch->stack_bytes);
    if (!launch->writes_large_files)
        set_limit(RLIMIT_FSIZE, MAX_OUTPUT_BYTES + 1);
    serve_send(&(struct serve_reply){.status = getpid()});

    if (chdir(launch->folder ? launch->folder : scratch) == 0) {
        if (launch->entry) {
            serve(0, NULL, NULL);
            close(SERVE_SOCKET);
            launch->entry(launch->context);
            _exit(0);
        }
        execute(launch, launcher, scratch);
    }
    serve_send(&(struct serve_reply){.status = -errno});
    _exit(127);
}

static void arrange_channels(const int channels[CHANNELS])
{
    int copies[CHANNELS];
    for (int i = 0; i < CHANNELS; i++)
        copies[i] = fcntl(channels[i], F_DUPFD, CHANNELS);
    for (int i = 0; i < CHANNELS; i++)
        dup2(copies[i], i);
    process_close_from(CHANNELS);
}

static _Noreturn void keep(const struct launch *launch, const char *launcher, const char *scratch)
{
    const pid_t server = mkdir(scratch, 0700) == 0 ? fork() : -1;
    if (server == 0)
        become_server(launch, launcher, scratch);
    if (server < 0)
        serve_send(&(struct serve_reply){.status = -errno});
    close(CHANNEL_REQUESTS);

    char nothing;
    while (read(CHANNEL_LIFELINE, &nothing, 1) < 0 && errno == EINTR)
        continue;
    do {
        process_kill_descendants(getpid());
    } while (wait(NULL) > 0);
    if (server > 0)
        path_remove(scratch);
    _exit(0);
}

pid_t reaper_start(const struct launch *launch, const char *launcher, const char *scratch,
                   const int channels[CHANNELS])
{
    fflush(NULL);
    const pid_t reaper = fork();
    if (reaper != 0)
        return reaper;
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    setsid();
    prctl(PR_SET_NAME, "reaper"); /* `killall -9 gauntlet` must leave it to clean up */
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    arrange_channels(channels);
    keep(launch, launcher, scratch);
}
