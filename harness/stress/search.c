#include "harness/stress/search.h"

#include "harness/problem/judge.h"
#include "harness/run/process.h"
#include "harness/stress/journal.h"
#include "harness/stress/worker.h"
#include "harness/support/clock.h"
#include "harness/support/interrupt.h"
#include "harness/support/notice.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

enum { TICK_MILLISECONDS = 40 };

/* The parent's view of one worker. */
struct post {
    struct assignment assignment;
    pid_t process; /* 0 once it has ended */
    int pipe;      /* closes when it does */
    uint64_t k;    /* where it was last seen, and what it had used when it got there */
    const struct solution *variant;
    struct usage usage;
    double seen_at;
};

struct searcher {
    const struct plan *plan;
    struct result *results;
    size_t count;
    struct office *office;
    struct post *posts;
    struct harness_error *harness_error;
    struct testcase testcase;
};

static bool hire(struct post *post, struct error *error)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return fail(error, "cannot start a worker: %s", strerror(errno));
    post->assignment.desk->direct.running = post->variant = NULL;
    const pid_t process = process_fork_bound();
    if (process == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO); /* a variant's prints must not spoil the JSON */
        worker_run(&post->assignment);
        _exit(0);
    }
    const int cause = errno;
    close(ends[1]);
    if (process < 0) {
        close(ends[0]);
        return fail(error, "cannot start a worker: %s", strerror(cause));
    }
    post->process = process;
    post->pipe = ends[0];
    return true;
}

static int dismiss(struct post *post)
{
    const int status = process_reap(post->process);
    close(post->pipe);
    post->process = 0;
    return status;
}

static void adopt(struct result *result, struct testcase *testcase, const struct entry *entry)
{
    if (result_failed(result) && (result->k < 0 || (uint64_t)result->k <= entry->k))
        return;
    result_record(result, testcase, &entry->outcome, entry->is_flaky);
    result->k = (int64_t)entry->k;
    result->family = entry->family;
}

/* A worker has died in a variant, or has been killed there. Runs that variant alone, for its verdict. */
static bool inquire(struct searcher *searcher, struct post *post, struct outcome suspicion)
{
    const struct desk *desk = post->assignment.desk;
    struct error *error = &searcher->harness_error->error;
    size_t index = 0;
    while (index < searcher->count && searcher->results[index].solution != desk->direct.running)
        index++;
    if (index == searcher->count)
        return suspicion.verdict != VERDICT_RE ? hire(post, error)
                                               : fail(error, "a worker died (%s)", suspicion.message);
    struct result *result = &searcher->results[index];
    memcpy(searcher->testcase.typed, post->assignment.typed,
           searcher->plan->problem->builtin->input_type.bytes);
    testcase_changed(&searcher->testcase, FORM_TYPED);
    judge_answer(&searcher->testcase, error);

    struct entry entry = {.k = desk->k, .family = desk->family, .outcome = suspicion};
    entry.outcome.output = g_string_new(NULL);
    entry.outcome.errors = g_string_new(NULL);
    enum repetition repetition;
    const bool ok =
        solution_confirm(result->solution, &searcher->testcase, &entry.outcome, &repetition, error);
    if (ok && repetition != FALSE_ALARM) {
        entry.is_flaky = repetition == FLAKY;
        adopt(result, &searcher->testcase, &entry);
        atomic_lower(&searcher->office->failed_at[index], entry.k);
    }
    entry_free(&entry);
    return ok && hire(post, error);
}

/* Says TLE or MLE if the worker has been in one call for too long, or has grown too much in it. */
static enum verdict check_on(const struct searcher *searcher, struct post *post)
{
    const struct desk *desk = post->assignment.desk;
    const struct limits limits = searcher->plan->problem->budget.limits;
    const struct solution *variant = desk->direct.running;
    const uint64_t k = desk->k;
    if (!variant)
        return VERDICT_AC;
    const struct usage usage = process_usage(post->process);
    if (variant != post->variant || k != post->k) {
        *post = (struct post){post->assignment, post->process, post->pipe, k, variant, usage, clock_now()};
        return VERDICT_AC;
    }
    if (usage.resident_bytes > post->usage.resident_bytes + limits.bytes)
        return VERDICT_MLE;
    const bool is_stuck = !usage.is_runnable && clock_now() - post->seen_at > 2 * limits.seconds + 1;
    return is_stuck || usage.cpu_seconds - post->usage.cpu_seconds > limits.seconds ? VERDICT_TLE
                                                                                    : VERDICT_AC;
}

static bool supervise(struct searcher *searcher, struct post *post, bool has_ended)
{
    struct outcome suspicion = {.verdict = has_ended ? VERDICT_RE : check_on(searcher, post)};
    if (suspicion.verdict == VERDICT_AC)
        return true;
    if (!has_ended)
        kill(post->process, SIGKILL);
    const int status = dismiss(post);
    if (post->assignment.desk->is_finished || interrupted())
        return true;
    if (has_ended)
        outcome_from_status(&suspicion, status);
    if (suspicion.verdict == VERDICT_AC)
        outcome_rule(&suspicion, VERDICT_RE, "it called exit()");
    return inquire(searcher, post, suspicion);
}

static void show_progress(const struct searcher *searcher, double start)
{
    uint64_t cases = 0;
    for (unsigned i = 0; i < searcher->plan->jobs; i++)
        cases += searcher->office->desks[i].cases;
    notice(NOTICE_PROGRESS, "%s: %.1f s, %" PRIu64 " cases, now at size %" PRId64,
           searcher->plan->problem->name, clock_now() - start, cases, searcher->office->desks[0].size);
}

static bool await_workers(struct searcher *searcher, double start)
{
    const unsigned jobs = searcher->plan->jobs;
    for (;;) {
        struct pollfd pipes[MAX_JOBS];
        bool any = false;
        for (unsigned i = 0; i < jobs; i++) {
            pipes[i] = (struct pollfd){searcher->posts[i].process ? searcher->posts[i].pipe : -1, POLLIN, 0};
            any |= searcher->posts[i].process != 0;
        }
        if (!any || interrupted())
            return true;
        poll(pipes, jobs, TICK_MILLISECONDS);
        for (unsigned i = 0; i < jobs; i++)
            if (searcher->posts[i].process &&
                !supervise(searcher, &searcher->posts[i], pipes[i].revents != 0))
                return interrupted();
        show_progress(searcher, start);
    }
}

/* Asks first, so that a worker can wait for its programs to be cleaned up. */
static void stop_workers(struct searcher *searcher)
{
    for (unsigned i = 0; i < searcher->plan->jobs; i++)
        if (searcher->posts[i].process)
            kill(searcher->posts[i].process, SIGTERM);
    for (unsigned i = 0; i < searcher->plan->jobs; i++) {
        struct post *post = &searcher->posts[i];
        if (!post->process)
            continue;
        if (poll(&(struct pollfd){post->pipe, POLLIN, 0}, 1, 500) <= 0)
            kill(post->process, SIGKILL);
        dismiss(post);
    }
}

static bool take_entry(struct searcher *searcher, struct entry *entry)
{
    struct harness_error *harness_error = searcher->harness_error;
    if (entry->solution == JOURNAL_HARNESS_ERROR) {
        if (entry->k == searcher->office->broken_at) {
            error_set(&harness_error->error, "%s", entry->outcome.errors->str);
            harness_error->has_input = entry->has_input;
            text_copy(harness_error->input, entry->input);
        }
        return true;
    }
    if (entry->k != searcher->office->failed_at[entry->solution])
        return true;
    struct result *result = &searcher->results[entry->solution];
    struct testcase *testcase = &searcher->testcase;
    if (!testcase_parse(testcase, "the format is ambiguous; a failing input does not read back", entry->input,
                        &harness_error->error))
        return harness_error_blame_input(harness_error, testcase);
    text_copy(testcase->answer, entry->answer);
    testcase->has_answer = true;
    enum repetition repetition = REPEATS;
    if (result->solution->variant && !interrupted() &&
        !solution_confirm(result->solution, testcase, &entry->outcome, &repetition, &harness_error->error))
        return false;
    entry->is_flaky |= repetition != REPEATS;
    adopt(result, testcase, entry);
    return true;
}

static bool read_journals(struct searcher *searcher)
{
    struct entry entry = {0};
    bool ok = true;
    error_set(&searcher->harness_error->error, "a worker could not report what it found");
    for (unsigned i = 0; i < searcher->plan->jobs; i++)
        for (size_t offset = 0; ok && journal_read(searcher->posts[i].assignment.journal, &offset, &entry);)
            ok = take_entry(searcher, &entry);
    entry_free(&entry);
    /* A breakdown matters only to a solution that had not failed before it. */
    for (size_t i = 0; i < searcher->count && ok; i++) {
        const uint64_t failed_at = searcher->office->failed_at[i];
        ok = failed_at <= searcher->office->broken_at &&
             (failed_at == NO_CASE || result_failed(&searcher->results[i]));
    }
    return ok;
}

static void add_up(const struct searcher *searcher, size_t index)
{
    const struct plan *plan = searcher->plan;
    struct result *result = &searcher->results[index];
    const uint64_t earlier = result->generated.cases;
    result->skipped.given_up |= searcher->office->given_up;
    result->skipped.is_complete = plan->is_exhaustive && !interrupted();
    for (unsigned i = 0; i < plan->jobs; i++) {
        const struct desk *desk = &searcher->office->desks[i];
        pass_stats_merge(&result->generated, &desk->coverage[index]);
        result->skipped.refused += desk->skipped.refused;
        result->skipped.unanswered += desk->skipped.unanswered;
        result->skipped.is_complete &= desk->skipped.is_complete && desk->skipped.unanswered == 0;
    }
    /* Other jobs may have run ahead of the failure. The count must not depend on how many there were. */
    if (result->k >= 0 && searcher->office->failed_at[index] == (uint64_t)result->k)
        result->generated.cases = MIN(result->generated.cases, earlier + (uint64_t)result->k / plan->shards);
}

static bool run(struct searcher *searcher, double start, void *inputs, size_t input_bytes)
{
    struct office *office = searcher->office;
    office->broken_at = office->ceiling = NO_CASE;
    for (size_t i = 0; i < searcher->count; i++)
        office->failed_at[i] = result_failed(&searcher->results[i]) ? 0 : NO_CASE;
    bool ok = true;
    for (unsigned i = 0; i < searcher->plan->jobs; i++) {
        struct post *post = &searcher->posts[i];
        post->assignment = (struct assignment){searcher->plan,
                                               searcher->results,
                                               searcher->count,
                                               start,
                                               office,
                                               &office->desks[i],
                                               (char *)inputs + i * input_bytes,
                                               memfd_create("journal", MFD_CLOEXEC)};
        ok = ok && hire(post, &searcher->harness_error->error);
    }
    ok = ok && await_workers(searcher, start);
    stop_workers(searcher);
    notice_clear_progress();
    ok = ok && (read_journals(searcher) || interrupted());
    for (size_t i = 0; i < searcher->count; i++)
        add_up(searcher, i);
    for (unsigned i = 0; i < searcher->plan->jobs; i++)
        close(searcher->posts[i].assignment.journal);
    return ok;
}

bool search(const struct plan *plan, double start, struct result *results, size_t count,
            struct harness_error *harness_error)
{
    const size_t office_bytes = sizeof(struct office) + plan->jobs * sizeof(struct desk);
    const size_t input_bytes = plan->problem->builtin ? plan->problem->builtin->input_type.bytes + 128 : 0;
    const size_t bytes = office_bytes + plan->jobs * input_bytes;
    struct searcher searcher = {.plan = plan,
                                .results = results,
                                .count = count,
                                .office = memory_shared(bytes),
                                .posts = g_malloc0_n(plan->jobs, sizeof *searcher.posts),
                                .harness_error = harness_error};
    testcase_init(&searcher.testcase, plan->problem);
    const bool ok = run(&searcher, start, (char *)searcher.office + office_bytes, input_bytes);
    testcase_free(&searcher.testcase);
    free(searcher.posts);
    memory_unshare(searcher.office, bytes);
    return ok;
}
