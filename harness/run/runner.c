#include "harness/run/runner.h"

#include "harness/helpers/serve.h"
#include "harness/run/cache.h"
#include "harness/run/process.h"
#include "harness/support/bounds.h"
#include "harness/support/clock.h"
#include "harness/support/file.h"
#include "harness/support/interrupt.h"
#include "harness/support/path.h"
#include "harness/support/rng.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/socket.h>

enum { WATCH_MILLISECONDS = 10, START_SECONDS = 30, ERRORS_KEPT = 16384 };

enum arrival { ARRIVED, NOT_YET, BROKEN };

static enum arrival receive(const struct runner *runner, struct serve_reply *reply, struct error *error)
{
    struct pollfd requests = {runner->channels[CHANNEL_REQUESTS], POLLIN, 0};
    const int ready = poll(&requests, 1, WATCH_MILLISECONDS);
    if (interrupted())
        error_set(error, "interrupted");
    else if (ready <= 0)
        return NOT_YET;
    else if (recv(requests.fd, reply, sizeof *reply, 0) != sizeof *reply)
        error_set(error, "the process that starts it has died");
    else if (reply->status < 0)
        error_set(error, "%s", strerror(-reply->status));
    else
        return ARRIVED;
    return BROKEN;
}

static bool await_greeting(const struct runner *runner, struct serve_reply *reply, struct error *error)
{
    const double deadline = clock_now() + START_SECONDS;
    enum arrival arrival;
    while ((arrival = receive(runner, reply, error)) == NOT_YET)
        if (clock_now() > deadline)
            return fail(error, "it did not start within %d s", START_SECONDS);
    return arrival == ARRIVED;
}

/* Fills the runner's ends, and `far` with the others. */
static bool open_channels(struct runner *runner, int far[CHANNELS])
{
    bool ok = true;
    for (int i = 0; i < CHANNELS; i++) {
        int pair[2] = {-1, -1};
        if (i <= CHANNEL_ERRORS)
            pair[0] = pair[1] = memfd_create("gauntlet", MFD_CLOEXEC);
        else
            socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, pair);
        if (i == CHANNEL_OUTPUT || i == CHANNEL_ERRORS)
            fcntl(pair[0], F_SETFL, O_APPEND);
        runner->channels[i] = pair[0];
        far[i] = pair[1];
        ok &= pair[0] >= 0;
    }
    return ok;
}

static bool start(struct runner *runner, const struct launch *launch, struct error *error)
{
    char *launcher = NULL;
    if (!launch->entry && !launch->is_server && !(launcher = cache_helper("launcher", error)))
        return false;
    runner->owner = getpid();
    runner->scratch =
        g_strdup_printf("%s/gauntlet-%016" PRIx64, launch->scratch_in ? launch->scratch_in : path_temporary(),
                        rng_fresh_seed());
    int far[CHANNELS];
    runner->reaper = open_channels(runner, far) ? reaper_start(launch, launcher, runner->scratch, far) : -1;
    const int cause = errno;
    close(far[CHANNEL_REQUESTS]);
    close(far[CHANNEL_LIFELINE]);
    free(launcher);
    if (runner->reaper < 0)
        return fail(error, "%s", strerror(cause));

    struct serve_reply greeting;
    if (!await_greeting(runner, &greeting, error)) {
        error_prefix(error, "the scratch folder %s: ", runner->scratch);
        return false;
    }
    runner->server = greeting.status;
    runner->listing = opendir(runner->scratch);
    return await_greeting(runner, &greeting, error) && (runner->listing || fail(error, "no scratch folder"));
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
        close(runner->channels[i]);
    if (runner->listing)
        closedir(runner->listing);
    free(runner->scratch);
    *runner = (struct runner){0};
}

static bool furnish_scratch(const struct runner *runner, const struct job *job)
{
    rewinddir(runner->listing);
    for (const struct dirent *entry; (entry = readdir(runner->listing));) {
        if (g_str_equal(entry->d_name, ".") || g_str_equal(entry->d_name, ".."))
            continue;
        char *leftover = g_build_filename(runner->scratch, entry->d_name, NULL);
        path_remove(leftover);
        free(leftover);
    }
    bool ok = true;
    for (size_t i = 0; i < job->file_count && ok; i++) {
        const struct job_file *file = &job->files[i];
        const int descriptor =
            openat(dirfd(runner->listing), file->name, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
        ok = descriptor >= 0 && descriptor_write(descriptor, file->content->str, file->content->len);
        if (descriptor >= 0)
            close(descriptor);
    }
    return ok;
}

static bool load_input(int descriptor, const GString *input)
{
    const size_t length = input ? input->len : 0;
    return lseek(descriptor, 0, SEEK_SET) == 0 &&
           (!input || descriptor_write(descriptor, input->str, length)) &&
           ftruncate(descriptor, (off_t)length) == 0 && lseek(descriptor, 0, SEEK_SET) == 0;
}

static bool submit(const struct runner *runner, const struct job *job, struct error *error)
{
    struct serve_request request = {"", ""};
    if (job->argument) {
        snprintf(request.argument, sizeof request.argument, "%s", job->argument);
        snprintf(request.size, sizeof request.size, SERVE_SIZE_VARIABLE "%" PRId64, job->size);
    }
    return (furnish_scratch(runner, job) && load_input(runner->channels[CHANNEL_INPUT], job->input) &&
            ftruncate(runner->channels[CHANNEL_OUTPUT], 0) == 0 &&
            ftruncate(runner->channels[CHANNEL_ERRORS], 0) == 0 &&
            send(runner->channels[CHANNEL_REQUESTS], &request, sizeof request, MSG_NOSIGNAL) ==
                sizeof request) ||
           fail(error, "cannot hand over the input: %s", strerror(errno));
}

static bool is_flooded(const struct runner *runner, int channel)
{
    return descriptor_size(runner->channels[channel]) > MAX_OUTPUT_BYTES;
}

/* Waits for the case to end, and ends it at a limit. `worst` gets the most that it was seen to use. */
static bool watch(const struct runner *runner, struct limits limits, struct serve_reply *reply,
                  struct usage *worst, bool *was_idle, struct error *error)
{
    const double start = clock_now();
    const double wall_limit = 2 * limits.seconds + 1;
    enum arrival arrival;
    while ((arrival = receive(runner, reply, error)) == NOT_YET) {
        const struct usage usage = process_usage_of_descendants(runner->server);
        worst->cpu_seconds = MAX(worst->cpu_seconds, usage.cpu_seconds);
        worst->resident_bytes = MAX(worst->resident_bytes, usage.resident_bytes);
        /* A program that only lacks a core is not to blame for a busy machine. */
        *was_idle |= clock_now() - start > wall_limit * (usage.is_runnable ? 10 : 1);
        if (*was_idle || usage.cpu_seconds > limits.seconds || usage.resident_bytes > limits.bytes ||
            is_flooded(runner, CHANNEL_OUTPUT))
            process_kill_descendants(runner->server);
    }
    return arrival == ARRIVED;
}

/* Python names an exception last, but Java and Node first, so both ends of a long text are kept. */
static void collect_errors(int errors, size_t size, GString *kept)
{
    descriptor_read_at(errors, 0, size > ERRORS_KEPT ? ERRORS_KEPT / 2 : size, kept);
    if (size <= ERRORS_KEPT)
        return;
    g_autoptr(GString) end = g_string_new(NULL);
    descriptor_read_at(errors, size - ERRORS_KEPT / 2, ERRORS_KEPT / 2, end);
    g_string_append(kept, "\n...\n");
    g_string_append_len(kept, end->str, (gssize)end->len);
}

static void collect(const struct runner *runner, struct outcome *outcome)
{
    const int output = runner->channels[CHANNEL_OUTPUT];
    const int errors = runner->channels[CHANNEL_ERRORS];
    const size_t output_size = descriptor_size(output);
    const size_t errors_size = descriptor_size(errors);
    descriptor_read_at(output, 0, output_size > MAX_OUTPUT_BYTES ? ERRORS_KEPT : output_size,
                       outcome->output);
    collect_errors(errors, errors_size, outcome->errors);
    if (output_size > MAX_OUTPUT_BYTES || (errors_size > MAX_OUTPUT_BYTES && outcome->verdict == VERDICT_RE))
        outcome_rule(outcome, VERDICT_OLE, "wrote more than %zu MB to standard %s",
                     MAX_OUTPUT_BYTES / MEBIBYTE, output_size > MAX_OUTPUT_BYTES ? "output" : "error");
}

static bool run(struct runner *runner, const struct job *job, struct outcome *outcome, struct error *error)
{
    struct serve_reply reply;
    struct usage worst = {0};
    bool was_idle = false;
    if (!submit(runner, job, error) || !watch(runner, job->limits, &reply, &worst, &was_idle, error))
        return false;
    outcome->cpu_seconds = MAX((double)reply.cpu_microseconds * 1e-6, worst.cpu_seconds);
    outcome->wall_seconds = (double)reply.wall_nanoseconds * 1e-9;
    outcome->peak_bytes = MAX((uint64_t)reply.peak_kibibytes * 1024, worst.resident_bytes);
    outcome_from_status(outcome, reply.status);
    if (outcome->peak_bytes > job->limits.bytes)
        outcome_rule(outcome, VERDICT_MLE, "used more than %" PRIu64 " MB", job->limits.bytes / MEBIBYTE);
    else if (outcome->cpu_seconds > job->limits.seconds)
        outcome_rule(outcome, VERDICT_TLE, "used more than %g s of CPU time", job->limits.seconds);
    else if (was_idle)
        outcome_rule(outcome, VERDICT_TLE,
                     "had not ended after %.1f s of wall time; is it asleep, or waiting?",
                     outcome->wall_seconds);
    collect(runner, outcome);
    if (reply.has_orphans && !job->is_build)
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
    if ((runner->owner || start(runner, launch, error)) && run(runner, job, outcome, error))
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
