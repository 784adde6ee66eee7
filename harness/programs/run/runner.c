#include "harness/programs/run/runner.h"

#include "harness/base/file.h"
#include "harness/base/interrupt.h"
#include "harness/base/linux/pipe.h"
#include "harness/base/linux/system.h"
#include "harness/base/path.h"
#include "harness/base/rng.h"
#include "harness/programs/compile/cache.h"
#include "harness/programs/confine/confine.h"
#include "harness/programs/run/machine.h"
#include "harness/programs/run/watch.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

enum { START_SECONDS = 30 };

static bool await_greeting(const struct runner *runner, struct serve_reply *reply, struct error *error)
{
    struct stopwatch stopwatch = stopwatch_start();
    enum arrival arrival;
    while ((arrival = watch_receive(runner->channels, reply, error)) == NOT_YET)
        if (stopwatch_read(&stopwatch) > START_SECONDS)
            return fail(error, "it did not start within %d s", START_SECONDS);
    return arrival == ARRIVED;
}

static void close_if_open(int descriptor)
{
    if (descriptor >= 0)
        close(descriptor);
}

static bool is_shared(const struct launch *launch, int channel)
{
    return channel == CHANNEL_INPUT ? launch->streams.shares_input : launch->streams.shares_output;
}

/* The runner keeps the end of each pipe that reads, so that nobody who writes to one gets SIGPIPE. */
static bool open_pipes(struct runner *runner, const struct launch *launch, int far[CHANNELS])
{
    int *near = runner->channels;
    const int *peer = launch->peer;
    near[CHANNEL_INPUT] = peer ? fcntl(peer[CHANNEL_OUTPUT], F_DUPFD_CLOEXEC, 0) : pipe_open();
    near[CHANNEL_OUTPUT] = peer ? fcntl(peer[CHANNEL_INPUT], F_DUPFD_CLOEXEC, 0) : pipe_open();
    if (near[CHANNEL_INPUT] < 0 || near[CHANNEL_OUTPUT] < 0)
        return false;
    far[CHANNEL_INPUT] = near[CHANNEL_INPUT];
    far[CHANNEL_OUTPUT] = pipe_open_writer(near[CHANNEL_OUTPUT], 0);
    return far[CHANNEL_OUTPUT] >= 0;
}

/* Fills the runner's ends, and `far` with the server's. A standard stream that is no pipe is one file for
 * both. */
static bool open_channels(struct runner *runner, const struct launch *launch, int far[CHANNELS])
{
    for (int i = 0; i < CHANNELS; i++)
        runner->channels[i] = far[i] = -1;
    if (launch->is_piped && !open_pipes(runner, launch, far))
        return false;
    for (int i = launch->is_piped ? CHANNEL_ERRORS : CHANNEL_INPUT; i <= CHANNEL_ERRORS; i++) {
        runner->channels[i] = far[i] = system_memory_file("gauntlet");
        if (far[i] < 0)
            return false;
        if (i != CHANNEL_INPUT)
            fcntl(far[i], F_SETFL, O_APPEND);
        if (is_shared(launch, i))
            far[i] = i;
    }
    for (int i = CHANNEL_REQUESTS; i <= CHANNEL_LIFELINE; i++) {
        int pair[2];
        if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, pair) != 0)
            return false;
        runner->channels[i] = pair[0];
        far[i] = pair[1];
    }
    return true;
}

static bool start_reaper(struct runner *runner, const struct launch *launch, struct error *error)
{
    g_autofree char *launcher = NULL;
    if (!launch->entry && launch->server == SERVER_LAUNCHER) {
        launcher = cache_helper("launcher", error);
        if (!launcher)
            return false;
    }
    runner->owner = getpid();
    runner->scratch.path =
        launch->scratch ? g_strdup(launch->scratch)
                        : g_strdup_printf("%s/gauntlet-%016" PRIx64, path_temporary(), rng_fresh_seed());
    int far[CHANNELS];
    runner->reaper =
        open_channels(runner, launch, far) ? reaper_start(launch, launcher, runner->scratch.path, far) : -1;
    if (runner->reaper < 0)
        error_set(error, "%s", machine_explain(errno));
    for (int i = 0; i < CHANNELS; i++)
        if (far[i] != runner->channels[i] && far[i] > STDERR_FILENO)
            close_if_open(far[i]);
    return runner->reaper > 0;
}

/* Three greetings come: the server's id, word that it is confined, and its command's "ready". */
static bool start(struct runner *runner, const struct launch *launch, struct error *error)
{
    if (launch_is_confined(launch) && !confine_check_kernel(error))
        return false;
    if (!start_reaper(runner, launch, error))
        return false;
    struct serve_reply greeting;
    if (!await_greeting(runner, &greeting, error)) {
        error_prefix(error, "setting up in %s: ", runner->scratch.path);
        return false;
    }
    runner->server = greeting.status;
    runner->scratch.listing = opendir(runner->scratch.path);
    if (!runner->scratch.listing)
        return fail(error, "%s: %s", runner->scratch.path, machine_explain(errno));
    if (!await_greeting(runner, &greeting, error))
        return confine_explain_failure(error);
    return await_greeting(runner, &greeting, error);
}

void runner_stop(struct runner *runner)
{
    if (!runner->owner)
        return;
    if (runner->owner == getpid() && runner->reaper > 0) {
        shutdown(runner->channels[CHANNEL_LIFELINE], SHUT_RDWR); /* close() would leave forked copies open */
        process_reap(runner->reaper);
    }
    for (int i = 0; i < CHANNELS; i++)
        close_if_open(runner->channels[i]);
    if (runner->scratch.listing)
        closedir(runner->scratch.listing);
    g_free(runner->scratch.path);
    *runner = (struct runner){0};
}

static bool fill_scratch(struct scratch *scratch, const struct launch *launch, const struct job *job)
{
    scratch_empty(scratch);
    for (size_t i = 0; launch->files && i < launch->files->len; i++)
        if (!scratch_put(scratch, g_ptr_array_index(launch->files, i)))
            return false;
    for (size_t i = 0; i < job->file_count; i++)
        if (!scratch_put(scratch, &job->files[i]))
            return false;
    const struct job_file input = {.name = launch->streams.input_file, .content = job->input};
    return !input.name || !input.content || scratch_put(scratch, &input);
}

/* To ask for a file's size costs far less than to set it. */
static bool cut_to(int descriptor, size_t size)
{
    return descriptor_size(descriptor) == size || ftruncate(descriptor, (off_t)size) == 0;
}

static bool load_input(int descriptor, const GString *input)
{
    lseek(descriptor, 0, SEEK_SET);
    if (input && !descriptor_write(descriptor, input->str, input->len))
        return false;
    lseek(descriptor, 0, SEEK_SET);
    return cut_to(descriptor, input ? input->len : 0);
}

/* These two return false with errno set. */
static bool reset_streams(const struct runner *runner, const struct launch *launch, const struct job *job)
{
    const int *channels = runner->channels;
    if (!cut_to(channels[CHANNEL_ERRORS], 0))
        return false;
    if (launch->is_piped)
        return true;
    const bool is_only_in_file = launch->streams.input_file && !launch->streams.files_are_optional;
    return load_input(channels[CHANNEL_INPUT], is_only_in_file ? NULL : job->input) &&
           ftruncate(channels[CHANNEL_OUTPUT], 0) == 0;
}

static bool send_request(const struct runner *runner, const struct job *job)
{
    struct serve_request request = {0};
    if (job->argument) {
        snprintf(request.argument, sizeof request.argument, "%s", job->argument);
        snprintf(request.size, sizeof request.size, SERVE_SIZE_VARIABLE "%" PRId64, job->size);
    }
    return send(runner->channels[CHANNEL_REQUESTS], &request, sizeof request, MSG_NOSIGNAL) == sizeof request;
}

bool runner_give_up(struct runner *runner, const struct launch *launch, struct error *error)
{
    runner_stop(runner);
    if (!interrupted())
        error_prefix(error, "cannot run %s: ", launch->entry ? "a variant" : words_at(launch->arguments, 0));
    return false;
}

bool runner_start(struct runner *runner, const struct launch *launch, struct error *error)
{
    if (interrupted())
        return fail(error, "interrupted");
    if (runner->owner != getpid())
        runner_stop(runner);
    return runner->owner != 0 || start(runner, launch, error);
}

bool runner_submit(struct runner *runner, const struct launch *launch, const struct job *job,
                   struct watch *watch, struct error *error)
{
    *watch = (struct watch){.launch = launch,
                            .server = runner->server,
                            .channels = runner->channels,
                            .scratch = &runner->scratch,
                            .limits = job->limits};
    const bool is_ready = fill_scratch(&runner->scratch, launch, job) && reset_streams(runner, launch, job);
    watch_start(watch);
    if (!is_ready || !send_request(runner, job))
        return fail(error, "cannot hand over the input: %s", machine_explain(errno));
    return true;
}

bool runner_run(struct runner *runner, const struct launch *launch, const struct job *job,
                struct outcome *outcome, struct error *error)
{
    struct watch watch;
    if (!runner_start(runner, launch, error) || !runner_submit(runner, launch, job, &watch, error) ||
        !watch_await(&watch, error) || !watch_finish(&watch, outcome, error))
        return runner_give_up(runner, launch, error);
    if (watch.reply.needs_restart && !job->is_build)
        runner_stop(runner);
    return true;
}

bool runner_run_once(const struct launch *launch, const struct job *job, struct outcome *outcome,
                     struct error *error)
{
    struct runner runner = {0};
    const bool ok = runner_run(&runner, launch, job, outcome, error);
    runner_stop(&runner);
    return ok;
}
