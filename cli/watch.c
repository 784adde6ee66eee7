#include "cli/watch.h"

#include "harness/base/clock.h"
#include "harness/base/interrupt.h"
#include "harness/base/linux/process.h"
#include "harness/judge/layouts/watched.h"
#include "reports/console.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* Looking takes at most a tenth of a core, however many files there are. */
enum { LEAST_PAUSE_MICROSECONDS = 20000, PAUSE_FACTOR = 10 };

static GPtrArray *named_files(const struct options *options)
{
    GPtrArray *words = words_new();
    words_add_all(words, options->operands);
    words_add_all(words, options->generators);
    const char *const others[] = {options->format, options->oracle, options->validator, options->checker,
                                  options->interactor};
    for (size_t i = 0; i < COUNT(others); i++)
        if (others[i])
            words_add(words, others[i]);
    return words;
}

static bool look_and_pause(struct watched *watched)
{
    const double start = clock_cpu();
    const bool has_changed = watched_has_changed(watched);
    g_usleep((gulong)MAX(LEAST_PAUSE_MICROSECONDS, (clock_cpu() - start) * PAUSE_FACTOR * 1e6));
    return has_changed;
}

/* After Ctrl-C, a run may show and save what it has found. */
static void drop(pid_t run)
{
    kill(run, interrupted() ? SIGTERM : SIGKILL);
    process_reap(run);
}

/* A save can take several steps, so this goes on until the files are at rest. */
static void await_save(struct watched *watched, pid_t run)
{
    while (!interrupted() && !look_and_pause(watched)) {
        if (run > 0 && waitpid(run, NULL, WNOHANG) == run) {
            run = 0;
            console_aside(STYLE_FAINT, "Waiting for a save; Ctrl-C ends it.", "%s", "");
        }
    }
    if (run > 0)
        drop(run);
    while (!interrupted() && watched_has_changed(watched))
        g_usleep(LEAST_PAUSE_MICROSECONDS);
}

bool watch(struct invocation *invocation, enum exit_code (*run)(struct invocation *invocation))
{
    g_autoptr(GPtrArray) words = named_files(&invocation->options);
    while (!interrupted()) {
        AUTO(watched) watched = watched_new(words);
        if (!invocation->options.json)
            console_clear();
        const pid_t child = process_fork_bound();
        if (child == 0)
            _exit((int)run(invocation));
        if (child < 0)
            return fail(&invocation->harness_error.error, "cannot start a run: %s", strerror(errno));
        await_save(&watched, child);
    }
    return true;
}
