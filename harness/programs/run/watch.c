#include "harness/programs/run/watch.h"

#include "harness/base/bounds.h"
#include "harness/base/file.h"
#include "harness/base/interrupt.h"
#include "harness/programs/run/machine.h"

#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>

enum { KILL_SECONDS = 30, ERRORS_KEPT = 16384 };

/* A server that does not fork also holds itself, and the garbage of earlier cases. */
#define SERVER_SPARE_BYTES (256 * MEBIBYTE)

#define BUILD_BYTES (2048 * (uint64_t)MEBIBYTE)

enum arrival watch_receive(const int channels[CHANNELS], struct serve_reply *reply, struct error *error)
{
    struct pollfd requests = {.fd = channels[CHANNEL_REQUESTS], .events = POLLIN};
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

void watch_start(struct watch *watch)
{
    if (watch->launch->server == SERVER_IN_PROCESS) {
        watch->limits.bytes += SERVER_SPARE_BYTES;
        watch->server_seconds = process_cpu_seconds(watch->server);
    }
    watch->stopwatch = stopwatch_start();
}

static struct usage measure(struct watch *watch)
{
    const pid_t server = watch->server;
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
    watch->has_overfilled |= scratch_written_bytes(watch->scratch) > scratch_limit(watch->launch);
    return watch->has_overfilled;
}

static enum verdict check_limits(struct watch *watch)
{
    const struct usage usage = measure(watch);
    if (descriptor_size(watch->channels[CHANNEL_OUTPUT]) > launch_output_limit(watch->launch))
        return VERDICT_OLE;
    if (has_overfilled_scratch(watch))
        return VERDICT_OLE;
    const bool may_wait = watch->launch->streams.shares_input;
    return watchdog_verdict(watch->limits, usage,
                            may_wait ? 0 : watch->stopwatch.seconds - watch->excused_seconds);
}

bool watch_is_within_limits(struct watch *watch)
{
    watch->stopped_for = check_limits(watch);
    return watch->stopped_for == VERDICT_AC;
}

bool watch_await(struct watch *watch, struct error *error)
{
    enum arrival arrival;
    while ((arrival = watch_receive(watch->channels, &watch->reply, error)) == NOT_YET)
        if (!watch_is_within_limits(watch))
            return true;
    return arrival == ARRIVED;
}

static bool kill_case(struct watch *watch, struct error *error)
{
    struct stopwatch stopwatch = stopwatch_start();
    enum arrival arrival;
    do {
        if (stopwatch_read(&stopwatch) > KILL_SECONDS)
            return fail(error, "it passed a limit, and could not be stopped");
        process_signal_descendants(watch->server, SIGKILL);
        arrival = watch_receive(watch->channels, &watch->reply, error);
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

static void collect_streams(const struct watch *watch, struct outcome *outcome)
{
    const size_t limit = launch_output_limit(watch->launch);
    const int output = watch->channels[CHANNEL_OUTPUT];
    const int errors = watch->channels[CHANNEL_ERRORS];
    const size_t output_size = descriptor_size(output);
    const size_t errors_size = descriptor_size(errors);
    descriptor_read_at(output, 0, output_size > limit ? ERRORS_KEPT : output_size, outcome->output);
    const struct streams *streams = &watch->launch->streams;
    if (streams->output_file && !scratch_read(watch->scratch, streams->output_file, limit, outcome->output) &&
        !streams->files_are_optional)
        g_string_truncate(outcome->output, 0);
    collect_errors(errors, errors_size, outcome->errors);
    if (output_size > limit)
        outcome_set(outcome, VERDICT_OLE, "wrote more than %zu MB to standard output", limit / MEBIBYTE);
    else if (errors_size > limit && outcome->verdict == VERDICT_RE)
        outcome_set(outcome, VERDICT_OLE, "wrote more than %zu MB to standard error", limit / MEBIBYTE);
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
    collect_streams(watch, outcome);
}

bool watch_finish(struct watch *watch, struct outcome *outcome, struct error *error)
{
    const bool is_in_process = watch->launch->server == SERVER_IN_PROCESS;
    if (is_in_process && !finish_in_process(watch, error))
        return false;
    if (!is_in_process && watch->stopped_for != VERDICT_AC && !kill_case(watch, error))
        return false;
    give_verdict(watch, outcome);
    return true;
}
