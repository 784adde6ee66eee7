#include "harness/search/workers/supervisor.h"

#include "harness/base/clock.h"
#include "harness/base/interrupt.h"
#include "harness/base/notice.h"
#include "harness/judge/problem/judge.h"
#include "harness/programs/run/machine.h"
#include "harness/programs/run/watchdog.h"
#include "harness/search/workers/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

enum { TICK_MILLISECONDS = 40, GOODBYE_MILLISECONDS = 500 };

/* A direct call that has been seen in progress. */
struct watched_call {
    const struct solution *solution;
    uint64_t k;
    struct usage usage_at_start;
    struct stopwatch stopwatch;
    double cpu_seconds;
};

struct worker_handle {
    const struct worker_args *args;
    pid_t process; /* 0 once it has ended */
    int pipe;      /* closes when it does */
    struct watched_call call;
};

static bool spawn_worker(struct worker_handle *worker, struct error *error)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return fail(error, "cannot start a worker: %s", machine_explain(errno));
    worker->args->slot->direct.running = NULL;
    worker->call = (struct watched_call){0};
    const pid_t process = process_fork_bound();
    if (process == 0) {
        close(ends[0]);
        const int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDOUT_FILENO); /* a variant's prints must not spoil the JSON */
        close(nowhere);
        worker_run(worker->args);
        _exit(0);
    }
    const int cause = errno;
    close(ends[1]);
    if (process < 0) {
        close(ends[0]);
        return fail(error, "cannot start a worker: %s", machine_explain(cause));
    }
    worker->process = process;
    worker->pipe = ends[0];
    return true;
}

static int reap_worker(struct worker_handle *worker)
{
    const int status = process_reap(worker->process);
    close(worker->pipe);
    worker->process = 0;
    return status;
}

/* Runs the variant that the worker was in, alone and on the same input, and records what comes of that. */
static bool diagnose_crash(const struct worker_args *args, struct journal_entry *entry, struct error *error)
{
    const struct problem *problem = args->plan->problem;
    while (args->results[entry->solution].solution != args->slot->direct.running)
        entry->solution++;
    AUTO(testcase) testcase = {0};
    testcase_init(&testcase, problem);
    memcpy(testcase.typed, args->typed, problem_typed_bytes(problem));
    testcase_changed(&testcase, FORM_TYPED);
    judge_answer(&testcase, error);

    enum repetition repetition;
    if (!solution_confirm(args->results[entry->solution].solution, &testcase, &entry->outcome, &repetition,
                          error))
        return false;
    if (!repetition_blames(repetition))
        return true;
    entry->k = args->slot->k;
    entry->provenance = args->slot->provenance;
    entry->repetition = repetition;
    entry->is_confirmed = true;
    entry->has_input = true;
    entry->has_answer = true;
    text_copy(entry->input, testcase_text(&testcase));
    text_copy(entry->answer, testcase.answer);
    lower_case_number(&args->shared->failed_at[entry->solution], entry->k);
    if (!journal_write(args->journal, entry))
        return fail(error, "no room to record a failure");
    return true;
}

/* TLE or MLE if the worker has been in one call for too long, or has grown too much in it. Otherwise AC. */
static enum verdict watch_call(struct worker_handle *worker)
{
    const struct solution *running = worker->args->slot->direct.running;
    const uint64_t k = worker->args->slot->k;
    if (!running)
        return VERDICT_AC;
    struct usage usage = process_usage(worker->process);
    struct watched_call *call = &worker->call;
    if (running != call->solution || k != call->k) {
        *call = (struct watched_call){
            .solution = running, .k = k, .usage_at_start = usage, .stopwatch = stopwatch_start()};
        return VERDICT_AC;
    }

    usage.cpu_seconds -= call->usage_at_start.cpu_seconds;
    call->cpu_seconds = usage.cpu_seconds;
    usage.resident_bytes -= MIN(usage.resident_bytes, call->usage_at_start.resident_bytes);
    return watchdog_verdict(running->limits, usage, stopwatch_read(&call->stopwatch));
}

static bool check_worker(struct worker_handle *worker, bool has_ended, struct error *error)
{
    const enum verdict overrun = has_ended ? VERDICT_AC : watch_call(worker);
    if (!has_ended && overrun == VERDICT_AC)
        return true;
    if (!has_ended)
        kill(worker->process, SIGKILL);
    const int status = reap_worker(worker);
    const struct worker_slot *slot = worker->args->slot;
    if (slot->is_finished || interrupted())
        return true;

    AUTO(journal_entry) entry = journal_entry_new();
    entry.outcome.verdict = overrun;
    entry.outcome.cpu_seconds = worker->call.cpu_seconds;
    if (overrun == VERDICT_TLE)
        outcome_set(&entry.outcome, overrun, "had not returned within the time limit");
    if (has_ended)
        outcome_from_status(&entry.outcome, status);
    if (entry.outcome.verdict == VERDICT_AC)
        outcome_set(&entry.outcome, VERDICT_RE, "it called exit()");
    if (has_ended && !slot->direct.running)
        return fail(error, "a worker died (%s)", entry.outcome.message);
    if (slot->direct.running && !diagnose_crash(worker->args, &entry, error))
        return false;
    return spawn_worker(worker, error);
}

static void show_progress(const struct plan *plan, const struct worker_args *args)
{
    uint64_t cases = 0;
    for (unsigned i = 0; i < plan->jobs; i++)
        cases += args[i].slot->cases;
    notice(NOTICE_PROGRESS, "%s: %.1f s, %" PRIu64 " cases, now at size %" PRId64, plan->problem->name,
           clock_now() - args->slot->schedule.start, cases, args->slot->size);
}

/* Then a case in hand is not worth waiting for. Where cases are counted, it may be the first to fail. */
static bool is_decided(const struct worker_args *args)
{
    for (size_t i = 0; i < args->count; i++)
        if (args->shared->failed_at[i] == NO_CASE)
            return false;
    return !plan_is_counted(args->plan);
}

static bool await_workers(const struct plan *plan, const struct worker_args *args,
                          struct worker_handle *workers, struct error *error)
{
    while (!interrupted() && !is_decided(args)) {
        struct pollfd pipes[MAX_JOBS];
        bool any_is_running = false;
        for (unsigned i = 0; i < plan->jobs; i++) {
            pipes[i] = (struct pollfd){.fd = workers[i].process ? workers[i].pipe : -1, .events = POLLIN};
            any_is_running |= workers[i].process != 0;
        }
        if (!any_is_running)
            break;
        if (poll(pipes, plan->jobs, TICK_MILLISECONDS) < 0 && errno != EINTR)
            return fail(error, "cannot wait for the workers: %s", machine_explain(errno));
        for (unsigned i = 0; i < plan->jobs; i++)
            if (workers[i].process && !check_worker(&workers[i], pipes[i].revents != 0, error))
                return interrupted();
        show_progress(plan, args);
    }
    return true;
}

/* Asks first, so that a worker can wait for its programs to be cleaned up. */
static void stop_workers(struct worker_handle *workers, unsigned count)
{
    for (unsigned i = 0; i < count; i++)
        if (workers[i].process)
            kill(workers[i].process, SIGTERM);
    for (unsigned i = 0; i < count; i++) {
        if (!workers[i].process)
            continue;
        struct pollfd pipe = {.fd = workers[i].pipe, .events = POLLIN};
        if (poll(&pipe, 1, GOODBYE_MILLISECONDS) <= 0)
            kill(workers[i].process, SIGKILL);
        reap_worker(&workers[i]);
    }
}

bool supervise_workers(const struct plan *plan, const struct worker_args *args, struct error *error)
{
    struct worker_handle workers[MAX_JOBS] = {0};
    bool ok = true;
    for (unsigned i = 0; i < plan->jobs && ok; i++) {
        workers[i].args = &args[i];
        ok = spawn_worker(&workers[i], error);
    }
    if (ok)
        ok = await_workers(plan, args, workers, error);
    stop_workers(workers, plan->jobs);
    notice_clear_progress();
    return ok;
}
