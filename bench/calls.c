/* Plans the timing of variants. A call is cheap, so every trial gets an even share of the time: first each
 * family at the full size, and then smaller sizes of the first family and of each variant's worst. */
#include "bench/batches.h"
#include "bench/bench_run.h"
#include "harness/base/clock.h"
#include "harness/base/interrupt.h"
#include "harness/base/notice.h"
#include "harness/judge/problem/judge.h"

#include <inttypes.h>

enum { POOL_TEXT_BYTES = 160 * 1000, LEAST_INPUTS = 64, MOST_INPUTS = 2048, FIRST_CHECK_SHARDS = 16 };

/* A list of trials is visited several times over, so that they share the machine's slow spells. */
static const struct phase {
    double trial_seconds; /* by default */
    uint64_t passes;
} at_full_size = {.trial_seconds = 0.5, .passes = 4}, in_sweeps = {.trial_seconds = 0.08, .passes = 2},
  after_climbs = {.passes = 2};

/* Of --seconds: the share of the full sizes, and within each phase, the most for cross-checking. */
static const double share_for_full_size = 0.75, share_for_checking = 0.6;

/* For cross-checking one pool: by default, and at least. */
static const double default_check_seconds = 5, least_check_seconds = 0.1;

/* Real time this far above CPU time gets a warning, unless the CPU clock is too coarse to have moved. */
static const double busy_ratio = 1.2, least_cpu_seconds = 1e-9;

/* A built-in family cannot fail, so neither can this. */
static void load_input(const struct bench_run *run, const struct trial *trial, uint64_t k,
                       struct testcase *testcase)
{
    if (trial->workload->given)
        testcase_copy(testcase, trial->workload->given);
    else
        bench_run_generate(run, trial, k, testcase);
}

/* Small inputs are easier to learn, so their pools are larger. */
static void size_pool(const struct bench_run *run, struct trial *trial)
{
    AUTO(testcase) testcase;
    testcase_init(&testcase, run->plan->plan.problem);
    load_input(run, trial, 0, &testcase);
    const GString *text = testcase_text(&testcase);
    trial->inputs =
        trial->workload->given ? 1 : CLAMP(POOL_TEXT_BYTES / text->len, LEAST_INPUTS, MOST_INPUTS);
    trial->grid = grid_find(text);
}

/* The caller frees it with free(). */
static char *fill_pool(const struct bench_run *run, const struct trial *trial)
{
    const struct problem *problem = run->plan->plan.problem;
    const size_t bytes = problem->builtin->input_type.bytes;
    char *pool = memory_aligned(trial->inputs, bytes);
    AUTO(testcase) testcase;
    testcase_init(&testcase, problem);
    for (size_t k = 0; k < trial->inputs; k++) {
        load_input(run, trial, k, &testcase);
        memcpy(pool + k * bytes, testcase_typed(&testcase), bytes);
    }
    return pool;
}

static bool check_given_input(struct bench_run *run, const struct workload *workload)
{
    struct error *error = &run->harness_error->error;
    if (judge_answer(workload->given, error) == CHECK_ERROR)
        return false;
    AUTO(outcome) outcome = outcome_new();
    for (size_t i = 0; i < run->set.solutions; i++) {
        struct result *result = &run->results[i];
        if (result_failed(result))
            continue;
        if (!stress_once(result, workload->given, workload->name, START_PLAIN, &outcome, error))
            return false;
    }
    return true;
}

/* Checks a sixteenth of the pool, and then as much again, and so on while there is time. The inputs that are
 * numbered 0 modulo 16 come first, then 8 modulo 16, 4 modulo 8, 2 modulo 4, and the odd ones. */
static bool check_pool(struct bench_run *run, struct trial *trial, double seconds)
{
    struct plan plan = run->plan->plan;
    plan.families = trial->workload->family;
    plan.family_count = 1;
    plan.sizes = (struct range){trial->size, trial->size};
    plan.cases = trial->inputs;
    plan.shards = FIRST_CHECK_SHARDS;
    plan.shard = 0;
    const double start = clock_now();
    for (unsigned next = FIRST_CHECK_SHARDS;; next /= 2) {
        if (!search(&plan, clock_now(), run->results, run->set.solutions, run->harness_error))
            return false;
        bench_run_note_failures(run);
        trial->is_checked = next == 1;
        if (trial->is_checked || !trial_set_has_solutions(&run->set) || 2 * (clock_now() - start) > seconds)
            return true;
        plan.shards = next;
        plan.shard = next / 2;
    }
}

static bool check_trial(struct bench_run *run, struct trial *trial, double seconds)
{
    notice(NOTICE_PROGRESS, "%s: cross-checking %s at size %" PRId64, run->plan->plan.problem->name,
           trial->workload->name, trial->size);
    size_pool(run, trial);
    if (!trial->workload->given)
        return check_pool(run, trial, seconds);
    const bool ok = check_given_input(run, trial->workload);
    bench_run_note_failures(run);
    return ok;
}

/* The same inputs passed the cross-check, so no one input is to blame, and there is nothing to shrink. */
static void record_failure(struct bench_run *run, const struct trial *trial,
                           const struct batch_failure *failure)
{
    AUTO(testcase) testcase;
    testcase_init(&testcase, run->plan->plan.problem);
    load_input(run, trial, failure->input, &testcase);
    result_record(&run->results[failure->solution], &testcase, &failure->outcome, true);
    bench_run_note_origin(run, trial, failure->solution);
}

static bool may_go_on(const struct bench_run *run)
{
    return !interrupted() && trial_set_has_solutions(&run->set);
}

/* If a variant fails, the others start the pass again. */
static bool run_pass(struct bench_run *run, struct trial *trial, double seconds)
{
    const double deadline = clock_now() + seconds;
    char *pool = fill_pool(run, trial);
    struct batch_pass pass = {.solution_count = run->set.solutions,
                              .input_type = &run->plan->plan.problem->builtin->input_type,
                              .pool = pool,
                              .pool_count = trial->inputs,
                              .seed = rng_stream(run->plan->plan.seed, trial->rounds).state,
                              .seconds = MAX(deadline - clock_now(), seconds / 2),
                              .least_turns = trial->rounds == 0 ? 3 : 2};
    struct batch_failure failure = {.outcome = outcome_new()};
    bool ok = true;
    while (ok && may_go_on(run)) {
        for (size_t i = 0; i < pass.solution_count; i++)
            pass.solutions[i] = result_failed(&run->results[i]) ? NULL : run->results[i].solution;
        ok = batches_run(&pass, trial, &failure, &run->harness_error->error);
        if (!ok || failure.outcome.verdict == VERDICT_AC)
            break;
        record_failure(run, trial, &failure);
    }
    outcome_free(&failure.outcome);
    free(pool);
    return ok;
}

/* Cross-checks the trials' pools and then times them, within `seconds`, or the phase's default for 0. Every
 * trial gets its first pass, however late. */
static bool run_phase(struct bench_run *run, const struct phase *phase, const GPtrArray *trials,
                      double seconds)
{
    const double start = clock_now();
    const double check_seconds = seconds > 0
                                     ? MAX(share_for_checking * seconds / trials->len, least_check_seconds)
                                     : default_check_seconds;
    for (size_t i = 0; i < trials->len && may_go_on(run); i++)
        if (!check_trial(run, trials->pdata[i], check_seconds))
            return false;

    double timing_seconds = phase->trial_seconds * trials->len;
    if (seconds > 0)
        timing_seconds = MAX(seconds - (clock_now() - start), (1 - share_for_checking) * seconds);
    const double deadline = clock_now() + timing_seconds;
    const uint64_t steps = phase->passes * trials->len;
    for (uint64_t step = 0; step < steps && may_go_on(run); step++) {
        struct trial *trial = trials->pdata[step % trials->len];
        const double left = MAX(deadline - clock_now(), 0);
        if (step >= trials->len && left == 0)
            break;
        notice(NOTICE_PROGRESS, "%s: timing %s at size %" PRId64 " (%" PRIu64 " of %" PRIu64 ")",
               run->plan->plan.problem->name, trial->workload->name, trial->size, step + 1, steps);
        if (!run_pass(run, trial, left / (double)(steps - step)))
            return false;
    }
    return true;
}

static void add_sweep(struct trial_set *set, const struct trial *top, GPtrArray *trials)
{
    g_autoptr(GPtrArray) sweep = trial_set_sweep(set, top);
    for (size_t i = 0; i < sweep->len; i++)
        if (!g_ptr_array_find(trials, sweep->pdata[i], NULL))
            g_ptr_array_add(trials, sweep->pdata[i]);
}

/* A long call is more often interrupted than a short batch, so pairing cannot cancel this. */
static void warn_if_machine_is_busy(const struct bench_run *run, const struct trial *trial)
{
    for (size_t i = 0; i < run->set.solutions; i++) {
        const struct series *series = &trial->series[i];
        if (!series_is_measured(series))
            continue;
        const double cpu = series_time(series, CPU_TIME).value;
        const double real = series_time(series, REAL_TIME).value;
        if (cpu > least_cpu_seconds && real > busy_ratio * cpu)
            notice(NOTICE_WARNING,
                   "the machine is busy: the calls of %s took %.1f times their CPU time, so it looks slower "
                   "than it is",
                   solution_name(run->results[i].solution), real / cpu);
    }
}

bool time_calls(struct bench_run *run, const GPtrArray *climbed, double seconds)
{
    if (climbed)
        return run_phase(run, &after_climbs, climbed, seconds) || interrupted();
    struct trial_set *set = &run->set;
    if (run->plan->given->len > 0)
        notice(NOTICE_NOTE, "a given input is called over and over, so the processor learns its branches; "
                            "that flatters a variant which has many");
    g_autoptr(GPtrArray) full = trial_set_full(set);
    g_autoptr(GPtrArray) sweeps = g_ptr_array_new();
    add_sweep(set, full->pdata[0], sweeps);
    const double share = sweeps->len > 0 ? share_for_full_size : 1;
    if (!run_phase(run, &at_full_size, full, share * seconds))
        return interrupted();
    warn_if_machine_is_busy(run, full->pdata[0]);

    for (size_t i = 0; i < set->solutions; i++) {
        const struct trial *worst = trial_set_worst(set, i);
        if (worst && !result_failed(&run->results[i]))
            add_sweep(set, worst, sweeps);
    }
    return run_phase(run, &in_sweeps, sweeps, (1 - share) * seconds) || interrupted();
}
