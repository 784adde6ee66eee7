/* Times whole processes from a plain start, and judges every output. In one round, all get the same input. */
#include "bench/bench_run.h"
#include "bench/process_inputs.h"
#include "bench/schedule.h"
#include "harness/base/clock.h"
#include "harness/base/interrupt.h"
#include "harness/base/notice.h"
#include "harness/judge/problem/judge.h"
#include "harness/programs/compile/cache.h"

#include <inttypes.h>

enum { FLOOR_ROUNDS = 10 };

struct process_timer {
    struct bench_run *run;
    struct process_inputs inputs;
    struct program empty; /* for the floor */
    struct outcome outcome;
    struct rng rng;
    bool has_disagreement;
};

static void record_failure(struct process_timer *timer, struct trial *trial, size_t solution,
                           struct testcase *testcase, bool is_flaky)
{
    struct result *result = &timer->run->results[solution];
    const bool is_timeout = timer->outcome.verdict == VERDICT_TLE;
    if (is_timeout)
        trial_set_add_timeout(&timer->run->set, trial, solution);
    if (result_failed(result)) {
        if (is_timeout && testcase_size(testcase) >= testcase_size(&result->testcase))
            return;
        /* It was only known to be too slow. A worse fault, or a smaller time-out, replaces that. */
        struct solution *same = result->solution;
        result_free(result);
        result_init(result, same);
    }
    result_record(result, testcase, &timer->outcome, is_flaky);
    bench_run_note_origin(timer->run, trial, solution);
}

/* Runs the solution once, and records a failure. `*has_time` says whether the outcome is that of a good run.
 */
static bool run_solution(struct process_timer *timer, struct trial *trial, size_t solution,
                         struct testcase *testcase, bool *has_time)
{
    struct result *result = &timer->run->results[solution];
    struct outcome *outcome = &timer->outcome;
    struct error *error = &timer->run->harness_error->error;
    if (!solution_judge(result->solution, testcase, START_PLAIN, 1, outcome, error))
        return false;
    *has_time = outcome->verdict == VERDICT_AC;
    if (*has_time)
        return true;
    enum repetition repetition = REPEATS;
    const bool is_old_news = outcome->verdict == VERDICT_TLE && result_failed(result);
    if (!is_old_news && !solution_confirm(result->solution, testcase, outcome, &repetition, error))
        return false;
    if (repetition_blames(repetition))
        record_failure(timer, trial, solution, testcase, repetition == FLAKY);
    if (repetition == DISPUTED)
        result_doubt(result, outcome->message, testcase_text(testcase));
    trial->is_checked &= testcase_is_checked(testcase);
    return true;
}

/* One of the two is wrong, and nobody can say which. */
static void doubt_both(struct process_timer *timer, const struct trial *trial,
                       const struct process_input *input, size_t solution)
{
    struct result *first = &timer->run->results[input->first_solution];
    struct result *second = &timer->run->results[solution];
    g_autofree char *message = g_strdup_printf(
        "%s and %s disagree on %s at size %" PRId64 ", and no oracle can say which is right",
        solution_name(first->solution), solution_name(second->solution), trial->workload->name, trial->size);
    result_doubt(first, message, testcase_text(input->testcase));
    result_doubt(second, message, testcase_text(input->testcase));
    timer->has_disagreement = true;
}

/* Two solutions differ on an input that has no answer. Now the oracle is worth all the time that it may have.
 */
static bool settle_disagreement(struct process_timer *timer, struct trial *trial, struct process_input *input,
                                size_t solution)
{
    const enum check_result answered = judge_answer(input->testcase, &timer->run->harness_error->error);
    if (answered == CHECK_ERROR)
        return false;
    const size_t both[] = {solution, input->first_solution};
    for (size_t i = 0; i < COUNT(both) && input->testcase->has_answer; i++) {
        bool ignored;
        if (!(timer->run->set.wrong & solution_bit(both[i])) &&
            !run_solution(timer, trial, both[i], input->testcase, &ignored))
            return false;
    }
    if (!input->testcase->has_answer)
        doubt_both(timer, trial, input, solution);
    return true;
}

/* Where the answer is not known, the first output stands in for it. A checker may allow many answers. */
static bool compare_with_first_output(struct process_timer *timer, struct trial *trial,
                                      struct process_input *input, size_t solution)
{
    const struct problem *problem = input->testcase->problem;
    if (!problem_compares_outputs(problem) || timer->has_disagreement)
        return true;
    if (!input->first_output || (timer->run->set.wrong & solution_bit(input->first_solution))) {
        text_free(input->first_output);
        input->first_output =
            g_string_new_len(timer->outcome.output->str, (gssize)timer->outcome.output->len);
        input->first_solution = solution;
        return true;
    }
    comparison_judge(&problem->comparison, timer->outcome.output, input->first_output, &timer->outcome);
    if (timer->outcome.verdict == VERDICT_AC)
        return true;
    return settle_disagreement(timer, trial, input, solution);
}

static void add_sample(struct series *series, uint64_t round, const struct outcome *outcome)
{
    const double least = 1e-6; /* the kernel counts CPU time no finer */
    series_add(series, (struct timing_sample){.round = round,
                                              .real = outcome->wall_seconds,
                                              .cpu = MAX(outcome->cpu_seconds, least)});
    series->peak_bytes = MAX(series->peak_bytes, outcome->peak_bytes);
    series->iterations++;
}

static bool take_turn(struct process_timer *timer, struct trial *trial, struct process_input *input,
                      size_t solution)
{
    struct testcase *testcase = input->testcase;
    bool has_time;
    if (!run_solution(timer, trial, solution, testcase, &has_time))
        return false;
    if (!has_time)
        return true;
    add_sample(&trial->series[solution], trial->rounds, &timer->outcome);
    trial->is_checked &= testcase_is_checked(testcase);
    if (!testcase_is_checked(testcase))
        return compare_with_first_output(timer, trial, input, solution);
    if (trial->rounds < trial->inputs) {
        struct result *result = &timer->run->results[solution];
        const struct family *family = trial->workload->family;
        pass_stats_add(family ? &result->generated : &result->stored, testcase, family,
                       timer->outcome.cpu_seconds);
    }
    return true;
}

static bool time_floor(struct process_timer *timer, const struct trial *trial)
{
    if (trial->rounds >= FLOOR_ROUNDS)
        return true;
    struct error *error = &timer->run->harness_error->error;
    if (!program_run(&timer->empty, START_PLAIN, (struct job){0}, &timer->outcome, error))
        return false;
    add_sample(trial_floor(trial), trial->rounds, &timer->outcome);
    return true;
}

static bool run_round(void *context, struct trial *trial, solution_mask solutions)
{
    struct process_timer *timer = context;
    const struct trial_set *set = &timer->run->set;
    notice(NOTICE_PROGRESS, "%s: timing %s at size %" PRId64 ", round %" PRIu64,
           timer->run->plan->plan.problem->name, trial->workload->name, trial->size, trial->rounds + 1);
    struct process_input *input;
    const enum check_result ready = process_inputs_get(&timer->inputs, trial, &input);
    if (ready != CHECK_YES)
        return ready == CHECK_NO;
    if (!time_floor(timer, trial))
        return false;

    size_t order[MAX_SOLUTIONS];
    for (size_t i = 0; i < set->solutions; i++)
        order[i] = i;
    rng_shuffle(&timer->rng, order, set->solutions, sizeof *order);
    for (size_t i = 0; i < set->solutions; i++) {
        const bool takes_part = solutions & ~set->wrong & solution_bit(order[i]);
        if (takes_part && !take_turn(timer, trial, input, order[i]))
            return harness_error_blame_input(timer->run->harness_error, input->testcase);
    }
    return !interrupted();
}

static double read_clock(void *context)
{
    (void)context;
    return clock_now();
}

/* The launcher, which is given no program to launch, is the least that a process can be. */
static bool open_empty_program(struct process_timer *timer)
{
    struct error *error = &timer->run->harness_error->error;
    g_autofree char *path = cache_helper("launcher", error);
    if (!path)
        return false;
    const struct budget roomy = {.limits = {.seconds = 10, .bytes = 1024 * MEBIBYTE}};
    return program_open(&timer->empty, path, timer->run->plan->plan.problem->options, roomy, error);
}

/* Every solution that may still pass has a turn on each input, and more while there is time. */
static bool time_in_rounds(struct process_timer *timer, const GPtrArray *trials, double seconds)
{
    enum { LEAST_ROUNDS = 3, MOST_ROUNDS = 15 };
    const double deadline = clock_now() + seconds;
    for (int round = 0; round < MOST_ROUNDS && (round < LEAST_ROUNDS || clock_now() < deadline); round++) {
        for (size_t i = 0; i < trials->len; i++) {
            struct trial *trial = trials->pdata[i];
            if (!run_round(timer, trial, ~timer->run->set.too_slow))
                return false;
            trial->rounds++;
        }
    }
    return true;
}

bool time_processes(struct bench_run *run, const GPtrArray *climbed, double seconds)
{
    struct process_timer timer = {.run = run, .outcome = outcome_new(), .rng = {run->plan->plan.seed}};
    process_inputs_init(&timer.inputs, run, seconds);
    const struct round_timer rounds = {.context = &timer, .now = read_clock, .run_round = run_round};
    bool ok = open_empty_program(&timer);
    if (ok)
        ok =
            climbed ? time_in_rounds(&timer, climbed, seconds) : schedule_rounds(&run->set, &rounds, seconds);
    program_close(&timer.empty);
    process_inputs_free(&timer.inputs);
    outcome_free(&timer.outcome);
    return ok || interrupted();
}
