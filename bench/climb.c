/* Looks for each solution's slowest input, from one of its worst family on: a change is kept if the solution
 * takes longer on it, in runs that alternate with the best so far.
 *
 * A climb has a process of its own, as a variant may crash or hang. That leaves the input in hand in a file,
 * so one on which the solution fails is the climb's result, and is judged when it is timed. */
#include "bench/bench_run.h"

#include "harness/base/clock.h"
#include "harness/base/file.h"
#include "harness/base/interrupt.h"
#include "harness/base/linux/process.h"
#include "harness/base/linux/system.h"
#include "harness/base/notice.h"
#include "harness/judge/oracle/oracle.h"
#include "harness/judge/problem/judge.h"
#include "harness/judge/solution/variant_calls.h"
#include "harness/judge/stored/failures.h"
#include "harness/search/change/change.h"

#include <math.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TRIES = 2, LEAST_PAIRS = 2, PAIRS_TO_LEARN = 32, LEAST_STEPS = 10, POLL_MICROSECONDS = 5000 };

static const double least_gain = 1.01, fading = 0.995, share_for_gain = 0.15;
static const double least_compare_seconds = 2e-4, seconds_to_learn = 0.01, answer_seconds = 1;

struct climb {
    struct solution *solution;
    struct changer changer; /* its `from` is the best so far */
    double best_seconds;
    struct testcase candidate;
    struct outcome outcome;
    struct direct_calls direct;
    int file;
    double *gain; /* in shared memory */
};

static void leave_in_file(const struct climb *climb, struct testcase *testcase)
{
    const GString *text = testcase_text(testcase);
    if (lseek(climb->file, 0, SEEK_SET) != 0 || !descriptor_write(climb->file, text->str, text->len) ||
        ftruncate(climb->file, (off_t)text->len) != 0)
        _exit(1);
}

/* Infinite if the solution fails. */
static double time_once(struct climb *climb, struct testcase *testcase)
{
    struct error ignored;
    testcase->has_answer = false;
    if (climb->solution->variant)
        testcase_typed(testcase);
    climb->direct.now = clock_now();
    const bool ok = solution_judge(climb->solution, testcase, START_WARM, 1, &climb->outcome, &ignored);
    return ok && climb->outcome.verdict == VERDICT_AC ? climb->outcome.cpu_seconds : INFINITY;
}

/* How many times as long `one` takes as `other`, at the least, in runs that alternate until the deadline.
 * The branch predictor has already learnt `other`, so while `one` seems slower, it gets some runs more. */
static double compare(struct climb *climb, struct testcase *one, struct testcase *other, double deadline)
{
    double ones = INFINITY;
    double others = INFINITY;
    for (int pair = 0;; pair++) {
        const bool is_learning = pair < PAIRS_TO_LEARN && ones > least_gain * others;
        if (pair >= LEAST_PAIRS && clock_now() >= deadline + (is_learning ? seconds_to_learn : 0))
            break;
        ones = fmin(ones, time_once(climb, one));
        others = fmin(others, time_once(climb, other));
    }
    climb->best_seconds = fmax(ones, others);
    return isfinite(ones) && others > 0 ? ones / others : 0;
}

/* Returns false if the solution fails on the candidate. */
static bool try_candidate(struct climb *climb)
{
    leave_in_file(climb, &climb->candidate);
    climb->best_seconds *= fading; /* it may have been timed in a slow spell */
    for (int i = 0; i < TRIES; i++) {
        const double seconds = time_once(climb, &climb->candidate);
        if (isinf(seconds) || seconds <= least_gain * climb->best_seconds)
            return isfinite(seconds);
    }
    if (compare(climb, &climb->candidate, climb->changer.from, clock_now() + least_compare_seconds) >
        least_gain)
        testcase_copy(climb->changer.from, &climb->candidate);
    return true;
}

static void climb_in_child(struct climb *climb, double seconds)
{
    const double deadline = clock_now() + seconds;
    AUTO(testcase) start = {0};
    testcase_init(&start, climb->solution->problem);
    testcase_copy(&start, climb->changer.from);
    g_autoptr(GPtrArray) alone = g_ptr_array_new();
    g_ptr_array_add(alone, climb->solution);
    struct error ignored;
    bool goes_on = variants_call_directly(alone, &climb->direct, &ignored);
    while (goes_on && !interrupted() && clock_now() < deadline - share_for_gain * seconds)
        if (change_for_climb(&climb->changer, &climb->candidate, &ignored) == CHECK_YES)
            goes_on = try_candidate(climb);
    if (goes_on) {
        leave_in_file(climb, climb->changer.from);
        const double gain = compare(climb, climb->changer.from, &start, deadline);
        if (gain > 0 && gain < 1) /* noise has led it downhill */
            leave_in_file(climb, &start);
        *climb->gain = gain > 0 ? MAX(gain, 1) : 0;
    }
    problem_stop_servers(climb->solution->problem);
    solution_stop_servers(climb->solution);
}

static void await_child(pid_t child, double deadline)
{
    while (waitpid(child, NULL, WNOHANG) == 0) {
        if (clock_now() > deadline || interrupted())
            kill(child, SIGKILL);
        g_usleep(POLL_MICROSECONDS);
    }
}

/* Replaces the input with the slowest that was found. */
static bool climb_from(const struct bench_run *run, struct solution *solution, struct climbed_input *found,
                       double seconds)
{
    struct testcase *input = &found->testcase;
    struct climb climb = {.solution = solution,
                          .changer = {.plan = &run->plan->plan, .from = input, .rng = {run->plan->plan.seed}},
                          .file = system_memory_file("climb")};
    if (climb.file < 0)
        return false;
    climb.gain = memory_shared(sizeof *climb.gain);
    const pid_t child = process_fork_bound();
    if (child == 0) {
        climb.outcome = outcome_new();
        testcase_init(&climb.candidate, solution->problem);
        climb_in_child(&climb, seconds);
        _exit(0);
    }
    if (child > 0)
        await_child(child, clock_now() + 2 * (seconds + solution->limits.seconds));
    found->gain = *climb.gain;
    memory_unshare(climb.gain, sizeof *climb.gain);
    g_autoptr(GString) text = g_string_new(NULL);
    descriptor_read_at(climb.file, 0, descriptor_size(climb.file), text);
    close(climb.file);
    struct error ignored;
    return text->len > 0 && !interrupted() && testcase_parse(input, "", text, &ignored) &&
           judge_screen(input, &ignored) == CHECK_YES;
}

/* An input that the oracle refuses, or crashes on, may be one that the statement forbids. */
static bool oracle_allows(struct testcase *input)
{
    struct error ignored;
    const enum reply reply = oracle_ask(input, change_family(input->problem), answer_seconds, &ignored);
    return reply == REPLY_ANSWER || (reply == REPLY_NONE && !oracle_refuses(input));
}

static char *save(const struct bench_run *run, struct testcase *input)
{
    if (!run->plan->options.out)
        return NULL;
    g_autofree char *folder = g_build_filename(run->plan->options.out, "slowest", NULL);
    struct error error;
    char *path = failures_save(input->problem, folder, testcase_text(input), NULL, &error);
    if (!path)
        notice(NOTICE_WARNING, "the slowest input was not saved: %s", error.message);
    return path;
}

void climbed_input_free(void *pointer)
{
    struct climbed_input *input = pointer;
    g_free(input->name);
    g_free(input->saved);
    testcase_free(&input->testcase);
    g_free(input);
}

static struct trial *add_trial(struct bench_run *run, struct climbed_input *input, int64_t size)
{
    struct workload *workload = g_new(struct workload, 1);
    *workload = (struct workload){
        .name = input->name, .given = &input->testcase, .given_size = size, .climbed = input};
    g_ptr_array_add(run->set.workloads, workload);
    return trial_set_get(&run->set, workload, size);
}

/* NULL if there is no room for a climb, or nothing came of it. */
static struct trial *climb_for(struct bench_run *run, size_t index, double seconds)
{
    const struct trial *worst = trial_set_worst(&run->set, index);
    if (!worst || !worst->workload->family ||
        LEAST_STEPS * series_time(&worst->series[index], REAL_TIME).value > seconds)
        return NULL;
    struct climbed_input *input = g_new0(struct climbed_input, 1);
    g_ptr_array_add(run->climbed, input);
    input->solution = index;
    g_autoptr(GPtrArray) labels = bench_run_labels(run);
    input->name = g_strconcat("climb:", words_at(labels, index), NULL);
    testcase_init(&input->testcase, run->plan->plan.problem);
    notice(NOTICE_PROGRESS, "%s: looking for the slowest input of %s", run->plan->plan.problem->name,
           words_at(labels, index));
    if (bench_run_generate(run, worst, 0, &input->testcase) != CHECK_YES ||
        !climb_from(run, run->results[index].solution, input, seconds) || !oracle_allows(&input->testcase))
        return NULL;
    input->saved = save(run, &input->testcase);
    return add_trial(run, input, worst->size);
}

GPtrArray *climb_for_slowest(struct bench_run *run, double seconds)
{
    GPtrArray *trials = g_ptr_array_new();
    const solution_mask out = run->set.wrong | run->set.too_slow;
    const double each = seconds / (double)MAX(run->set.solutions - (size_t)__builtin_popcountll(out), 1);
    for (size_t i = 0; i < run->set.solutions && !interrupted(); i++) {
        struct trial *trial = out & solution_bit(i) ? NULL : climb_for(run, i, each);
        if (trial)
            g_ptr_array_add(trials, trial);
    }
    return trials;
}
