#include "harness/programs/run/runner.h"

#include "harness/base/bounds.h"
#include "harness/base/file.h"
#include "harness/base/interrupt.h"
#include "harness/base/linux/system.h"
#include "harness/base/path.h"
#include "harness/base/rng.h"
#include "harness/programs/compile/cache.h"
#include "harness/programs/confine/confine.h"
#include "harness/programs/run/machine.h"
#include "harness/programs/run/watchdog.h"
#include "harness/programs/warm/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

enum { WATCH_MILLISECONDS = 10, START_SECONDS = 30, KILL_SECONDS = 30, ERRORS_KEPT = 16384 };

/* A server that does not fork also holds itself, and the garbage of earlier cases. */
#define SERVER_SPARE_BYTES (256 * MEBIBYTE)

#define BUILD_BYTES (2048 * (uint64_t)MEBIBYTE)

enum arrival { ARRIVED, NOT_YET, BROKEN };

static enum arrival receive(const struct runner *runner, struct serve_reply *reply, struct error *error)
{
    struct pollfd requests = {.fd = runner->channels[CHANNEL_REQUESTS], .events = POLLIN};
    const int ready = poll(&requests, 1, WATCH_MILLISECONDS);
    if (interrupted())
        error_set(error, "interrupted");
    else if (ready <= 0)
        return NOT_YET;
    else if (recv(requests.fd, reply, sizeof *reply, 0) != sizeof *reply)
        error_set(error, "the process that starts it has died");
    else if (reply->status < 0)
        error_set(error, "%s", machine_explain(-reply->status));
    else
        return ARRIVED;
    return BROKEN;
}

static bool await_greeting(const struct runner *runner, struct serve_reply *reply, struct error *error)
{
    struct stopwatch stopwatch = stopwatch_start();
    enum arrival arrival;
    while ((arrival = receive(runner, reply, error)) == NOT_YET)
        if (stopwatch_read(&stopwatch) > START_SECONDS)
            return fail(error, "it did not start within %d s", START_SECONDS);
    return arrival == ARRIVED;
}

static bool is_shared(const struct launch *launch, int channel)
{
    return channel == CHANNEL_INPUT ? launch->streams.shares_input : launch->streams.shares_output;
}

/* Fills the runner's ends, and `far` with the server's. A standard stream is one file for both. */
static bool open_channels(struct runner *runner, const struct launch *launch, int far[CHANNELS])
{
    for (int i = 0; i < CHANNELS; i++)
        runner->channels[i] = far[i] = -1;
    for (int i = CHANNEL_INPUT; i <= CHANNEL_ERRORS; i++) {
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

static void close_if_open(int descriptor)
{
    if (descriptor >= 0)
        close(descriptor);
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
    close_if_open(far[CHANNEL_REQUESTS]);
    close_if_open(far[CHANNEL_LIFELINE]);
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

static bool load_input(int descriptor, const GString *input)
{
    lseek(descriptor, 0, SEEK_SET);
    if (input && !descriptor_write(descriptor, input->str, input->len))
        return false;
    lseek(descriptor, 0, SEEK_SET);
    return ftruncate(descriptor, input ? (off_t)input->len : 0) == 0;
}

/* Returns false with errno set. */
static bool submit(const struct runner *runner, const struct streams *streams, const struct job *job)
{
    const bool is_only_in_file = streams->input_file && !streams->files_are_optional;
    if (!load_input(runner->channels[CHANNEL_INPUT], is_only_in_file ? NULL : job->input))
        return false;
    for (int i = CHANNEL_OUTPUT; i <= CHANNEL_ERRORS; i++)
        if (ftruncate(runner->channels[i], 0) != 0)
            return false;

    struct serve_request request = {0};
    if (job->argument) {
        snprintf(request.argument, sizeof request.argument, "%s", job->argument);
        snprintf(request.size, sizeof request.size, SERVE_SIZE_VARIABLE "%" PRId64, job->size);
    }
    return send(runner->channels[CHANNEL_REQUESTS], &request, sizeof request, MSG_NOSIGNAL) == sizeof request;
}

/* One case, from its request to its reply. */
struct watch {
    struct runner *runner;
    const struct launch *launch;
    struct limits limits;
    struct stopwatch stopwatch;
    double server_seconds; /* the CPU time of a server that does not fork, before the case */
    struct usage most;     /* that the case was seen to use */
    double progress_at;    /* when its CPU time last grew */
    enum verdict stopped_for;
    bool has_overfilled; /* its scratch folder, at some time */
    struct serve_reply reply;
};

static struct usage measure(struct watch *watch)
{
    const pid_t server = watch->runner->server;
    struct usage usage;
    if (watch->launch->server == SERVER_IN_PROCESS) {
        usage = process_usage(server);
        usage.cpu_seconds = process_cpu_seconds(server) - watch->server_seconds;
    } else {
        usage = process_usage_of_descendants(server);
    }
    /* Only the first thread's state is known, and a runtime's may sleep while another works. */
    const double now = stopwatch_read(&watch->stopwatch);
    if (usage.cpu_seconds >= watch->most.cpu_seconds + 0.005)
        watch->progress_at = now;
    usage.is_runnable |= now - watch->progress_at < 0.5;
    watch->most.cpu_seconds = MAX(watch->most.cpu_seconds, usage.cpu_seconds);
    watch->most.resident_bytes = MAX(watch->most.resident_bytes, usage.resident_bytes);
    return usage;
}

/* The most that a case's files may hold, all together. */
static uint64_t scratch_limit(const struct launch *launch)
{
    return launch->writes_large_files ? BUILD_BYTES : MAX(launch_output_limit(launch), MAX_OUTPUT_BYTES);
}

static bool has_overfilled_scratch(struct watch *watch)
{
    watch->has_overfilled |= scratch_written_bytes(&watch->runner->scratch) > scratch_limit(watch->launch);
    return watch->has_overfilled;
}

static enum verdict check_limits(struct watch *watch)
{
    const struct usage usage = measure(watch);
    if (descriptor_size(watch->runner->channels[CHANNEL_OUTPUT]) > launch_output_limit(watch->launch))
        return VERDICT_OLE;
    if (has_overfilled_scratch(watch))
        return VERDICT_OLE;
    const bool may_wait = watch->launch->streams.shares_input;
    return watchdog_verdict(watch->limits, usage, may_wait ? 0 : watch->stopwatch.seconds);
}

/* Waits for the case to end, or to pass a limit. */
static bool await_case(struct watch *watch, struct error *error)
{
    enum arrival arrival;
    while ((arrival = receive(watch->runner, &watch->reply, error)) == NOT_YET) {
        watch->stopped_for = check_limits(watch);
        if (watch->stopped_for != VERDICT_AC)
            return true;
    }
    return arrival == ARRIVED;
}

static bool kill_case(struct watch *watch, struct error *error)
{
    struct stopwatch stopwatch = stopwatch_start();
    enum arrival arrival;
    do {
        if (stopwatch_read(&stopwatch) > KILL_SECONDS)
            return fail(error, "it passed a limit, and could not be stopped");
        process_signal_descendants(watch->runner->server, SIGKILL);
        arrival = receive(watch->runner, &watch->reply, error);
    } while (arrival == NOT_YET);
    return arrival == ARRIVED;
}

/* Fills in what a server that does not fork cannot report. A case that passed a limit ends with it. */
static bool finish_in_process(struct watch *watch, struct error *error)
{
    measure(watch);
    if (watch->stopped_for != VERDICT_AC)
        watch->reply = (struct serve_reply){.status = SIGKILL, .needs_restart = true};
    else if (watch->reply.needs_restart)
        return fail(error, "it needs a plain start");
    if (watch->most.resident_bytes > watch->limits.bytes)
        return fail(error, "its memory must be measured from a plain start");
    watch->reply.wall_nanoseconds = (int64_t)(watch->stopwatch.seconds * 1e9);
    return true;
}

/* Python names an exception last, but Java and Node first, so both ends of a long text are kept. */
static void collect_errors(int errors, size_t size, GString *kept)
{
    if (size <= ERRORS_KEPT) {
        descriptor_read_at(errors, 0, size, kept);
        return;
    }
    g_autoptr(GString) end = g_string_new(NULL);
    descriptor_read_at(errors, 0, ERRORS_KEPT / 2, kept);
    descriptor_read_at(errors, size - ERRORS_KEPT / 2, ERRORS_KEPT / 2, end);
    g_string_append(kept, "\n...\n");
    g_string_append_len(kept, end->str, (gssize)end->len);
}

static void collect_streams(const struct runner *runner, size_t limit, struct outcome *outcome)
{
    const int output = runner->channels[CHANNEL_OUTPUT];
    const int errors = runner->channels[CHANNEL_ERRORS];
    const size_t output_size = descriptor_size(output);
    const size_t errors_size = descriptor_size(errors);
    descriptor_read_at(output, 0, output_size > limit ? ERRORS_KEPT : output_size, outcome->output);
    collect_errors(errors, errors_size, outcome->errors);
    if (output_size > limit)
        outcome_set(outcome, VERDICT_OLE, "wrote more than %zu MB to standard output", limit / MEBIBYTE);
    else if (errors_size > limit && outcome->verdict == VERDICT_RE)
        outcome_set(outcome, VERDICT_OLE, "wrote more than %zu MB to standard error", limit / MEBIBYTE);
}

/* A link might lead to what the program itself may not read. */
static void collect_output_file(const struct runner *runner, const struct launch *launch, GString *output)
{
    const int file = openat(dirfd(runner->scratch.listing), launch->streams.output_file,
                            O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    const size_t size = MIN(descriptor_size(file), launch_output_limit(launch));
    if (size > 0 || !launch->streams.files_are_optional)
        descriptor_read_at(file, 0, size, output);
    close_if_open(file);
}

static void give_verdict(struct watch *watch, struct outcome *outcome)
{
    const struct serve_reply *reply = &watch->reply;
    const struct limits limits = watch->limits;
    outcome->cpu_seconds = MAX((double)reply->cpu_microseconds * 1e-6, watch->most.cpu_seconds);
    outcome->wall_seconds = (double)reply->wall_nanoseconds * 1e-9;
    outcome->peak_bytes = MAX((uint64_t)reply->peak_kibibytes * 1024, watch->most.resident_bytes);
    outcome_from_status(outcome, reply->status);
    if (outcome->peak_bytes > limits.bytes)
        outcome_set(outcome, VERDICT_MLE, "used more than %" PRIu64 " MB", limits.bytes / MEBIBYTE);
    else if (outcome->cpu_seconds > limits.seconds)
        outcome_set(outcome, VERDICT_TLE, "used more than %g s of CPU time", limits.seconds);
    else if (watch->stopped_for == VERDICT_TLE)
        outcome_set(outcome, VERDICT_TLE,
                    "had not ended after %.1f s of wall time; is it asleep, or waiting?",
                    outcome->wall_seconds);
    if (has_overfilled_scratch(watch))
        outcome_set(outcome, VERDICT_OLE, "wrote more than %" PRIu64 " MB to files",
                    scratch_limit(watch->launch) / MEBIBYTE);
    collect_streams(watch->runner, launch_output_limit(watch->launch), outcome);
    if (watch->launch->streams.output_file)
        collect_output_file(watch->runner, watch->launch, outcome->output);
}

static bool run(struct runner *runner, const struct launch *launch, const struct job *job,
                struct outcome *outcome, struct error *error)
{
    const bool is_in_process = launch->server == SERVER_IN_PROCESS;
    struct watch watch = {.runner = runner, .launch = launch, .limits = job->limits};
    if (is_in_process) {
        watch.limits.bytes += SERVER_SPARE_BYTES;
        watch.server_seconds = process_cpu_seconds(runner->server);
    }
    if (!fill_scratch(&runner->scratch, launch, job) || !submit(runner, &launch->streams, job))
        return fail(error, "cannot hand over the input: %s", machine_explain(errno));
    watch.stopwatch = stopwatch_start();
    if (!await_case(&watch, error))
        return false;
    if (is_in_process && !finish_in_process(&watch, error))
        return false;
    if (!is_in_process && watch.stopped_for != VERDICT_AC && !kill_case(&watch, error))
        return false;
    give_verdict(&watch, outcome);
    if (watch.reply.needs_restart && !job->is_build)
        runner_stop(runner);
    return true;
}

bool runner_run(struct runner *runner, const struct launch *launch, const struct job *job,
                struct outcome *outcome, struct error *error)
{
    if (interrupted())
        return fail(error, "interrupted");
    if (runner->owner != getpid())
        runner_stop(runner);
    const bool is_running = runner->owner != 0 || start(runner, launch, error);
    if (is_running && run(runner, launch, job, outcome, error))
        return true;
    runner_stop(runner);
    if (!interrupted())
        error_prefix(error, "cannot run %s: ", launch->entry ? "a variant" : words_at(launch->arguments, 0));
    return false;
}

bool runner_run_once(const struct launch *launch, const struct job *job, struct outcome *outcome,
                     struct error *error)
{
    struct runner runner = {0};
    const bool ok = runner_run(&runner, launch, job, outcome, error);
    runner_stop(&runner);
    return ok;
}
