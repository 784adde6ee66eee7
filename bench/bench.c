#include "bench/bench.h"

#include "bench/trial.h"
#include "harness/problem/judge.h"
#include "harness/support/clock.h"
#include "harness/support/interrupt.h"
#include "harness/support/notice.h"

#include <inttypes.h>
#include <math.h>

enum { SWEEP_POINTS = 7, SWEEP_SPAN = 1000, OVERRUN_SECONDS = 3 };

static const struct manner {
    double check_seconds; /* of searching, before anything is timed */
    double trial_seconds;
    size_t passes; /* over all the trials, so that a slow spell of the machine is shared among them */
    double least_effect;
} for_calls = {0.1, 0.5, 4, 0.01}, for_processes = {2, 0.6, 1, 0.03};

struct trials {
    struct trial *items;
    size_t count, capacity;
};

static const struct manner *manner_of(const struct bench_plan *plan)
{
    return plan->as_processes ? &for_processes : &for_calls;
}

static void add_trial(struct trials *trials, const struct bench_plan *plan, const struct family *family,
                      int64_t size)
{
    LIST_PUSH(trials, (struct trial){.plan = plan_of_one(&plan->plan, family, size)});
}

static bool heeds_size(const struct plan *plan, const struct family *family)
{
    if (!family->program)
        return true;
    struct testcase inputs[2];
    struct error ignored;
    for (size_t i = 0; i < COUNT(inputs); i++) {
        const struct request request = {.family = family, .size = i ? plan->sizes.high : plan->sizes.low};
        testcase_init(&inputs[i], plan->problem);
        judge_generate(&request, &inputs[i], NULL, &ignored);
    }
    const bool heeds =
        inputs[0].forms && inputs[1].forms && testcase_size(&inputs[0]) < testcase_size(&inputs[1]);
    for (size_t i = 0; i < COUNT(inputs); i++)
        testcase_free(&inputs[i]);
    return heeds;
}

/* Sizes below the largest, evenly spaced on a log scale. */
static void add_sweep(struct trials *trials, const struct bench_plan *plan, const struct family *family)
{
    const struct range sizes = plan->plan.sizes;
    const double high = (double)sizes.high;
    const double low = MAX(MAX((double)sizes.low, 1), high / SWEEP_SPAN);
    int64_t last = 0;
    for (int i = 0; i < SWEEP_POINTS - 1 && low < high; i++) {
        const int64_t size = llround(low * pow(high / low, (double)i / (SWEEP_POINTS - 1)));
        if (last < size && size < sizes.high)
            add_trial(trials, plan, family, last = size);
    }
}

static struct trials list_trials(const struct bench_plan *plan)
{
    const struct families *all = &plan->plan.problem->families;
    const size_t family_count = plan->family_count ? plan->family_count : all->count;
    const struct family *first = plan->family_count ? plan->families[0] : all->items;
    struct trials trials = {0};
    if (plan->size_count == 0 && heeds_size(&plan->plan, first))
        add_sweep(&trials, plan, first);
    for (size_t i = 0; i < MAX(plan->size_count, 1); i++)
        for (size_t j = 0; j < family_count; j++)
            add_trial(&trials, plan, plan->family_count ? plan->families[j] : &all->items[j],
                      plan->size_count ? plan->sizes[i] : plan->plan.sizes.high);
    return trials;
}

static GPtrArray *labels_of(const struct result *results, size_t count)
{
    g_autoptr(GPtrArray) labels = words_new();
    for (size_t i = 0; i < count; i++) {
        const char *name = solution_name(results[i].solution);
        char *label = g_strdup(name);
        for (int repeat = 2; words_contain(labels, label); repeat++) {
            free(label);
            label = g_strdup_printf("%s#%d", name, repeat);
        }
        g_ptr_array_add(labels, label);
    }
    return g_steal_pointer(&labels);
}

static struct timing timing_of(const struct bench_plan *plan, const struct trial *trial, size_t index,
                               size_t baseline, const char *label)
{
    const struct series *series = &trial->series[index];
    const struct solution *solution = trial->results[index].solution;
    const char *problem = trial->plan.problem->name;
    const char *family = trial->plan.families->name;
    const struct estimate wall = series_wall(series);
    const struct estimate speedup = series_speedup(series, &trial->series[baseline]);
    return (struct timing){
        .name = g_strdup_printf("%s/%s/%s/%" PRId64, problem, label, family, trial->plan.sizes.high),
        .problem = g_strdup(problem),
        .solution = g_strdup(solution_name(solution)),
        .label = g_strdup(label),
        .family = g_strdup(family),
        .size = trial->plan.sizes.high,
        .is_process = plan->as_processes,
        .is_checked = trial->is_checked,
        .real_time = {wall.value * 1e9, wall.low * 1e9, wall.high * 1e9},
        .cpu_time = series_cpu(series) * 1e9,
        .floor_time = series_wall(&trial->series[trial->count]).value * 1e9,
        .iterations = series->iterations,
        .inputs = trial->plan.cases,
        .speedup = speedup,
        .comparison =
            index == baseline ? COMPARISON_BASELINE : stats_conclude(speedup, manner_of(plan)->least_effect),
        .peak_bytes = series->peak_bytes,
        .time_limit = solution->limits.seconds * 1e9,
    };
}

/* Only now is it known which solutions are right, and so which is the baseline. */
static void add_rows(const struct bench_plan *plan, const struct trial *trial, struct timings *timings)
{
    GPtrArray *labels = labels_of(trial->results, trial->count);
    const size_t baseline = results_first_passing(trial->results, trial->count);
    for (size_t i = baseline; i < labels->len; i++)
        if (!result_failed(&trial->results[i]))
            LIST_PUSH(timings, timing_of(plan, trial, i, baseline, words_at(labels, i)));
    words_free(labels);
}

static bool run_trials(const struct bench_plan *plan, const struct trials *trials, struct result *results,
                       size_t count, struct harness_error *harness_error)
{
    int64_t unanswerable = INT64_MAX;
    bool has_overrun = !plan->as_processes;
    bool ok = true;
    const struct manner *manner = manner_of(plan);
    const size_t steps = manner->passes * trials->count;
    const double seconds = plan->seconds > 0 ? plan->seconds : manner->trial_seconds * (double)trials->count;
    for (size_t i = 0; i < steps && ok && !interrupted() && results_first_passing(results, count) < count;
         i++) {
        struct trial *trial = &trials->items[i % trials->count];
        trial->results = results;
        trial->count = count;
        trial->seconds = seconds / (double)steps;
        notice(NOTICE_PROGRESS, "%s: timing %s at size %" PRId64 " (%zu of %zu)", trial->plan.problem->name,
               trial->plan.families->name, trial->plan.sizes.high, i + 1, steps);
        const double start = clock_now();
        ok = plan->as_processes ? trial_time_processes(trial, &unanswerable, harness_error)
                                : trial_time_calls(trial, harness_error);
        if (!has_overrun && (has_overrun = clock_now() - start > trial->seconds + OVERRUN_SECONDS) &&
            i + 1 < steps)
            notice(NOTICE_NOTE,
                   "each family needs three turns, and %zu more may take %.0f s each; --family or --max-size "
                   "shortens the run",
                   steps - i - 1, clock_now() - start);
    }
    notice_clear_progress();
    return ok;
}

bool bench(const struct bench_plan *plan, struct result *results, size_t count, struct timings *timings,
           struct harness_error *harness_error)
{
    struct plan check = plan->plan;
    check.seconds = manner_of(plan)->check_seconds;
    plan_finish(&check);
    struct trials trials = list_trials(plan);
    const bool ok =
        (timings->count + trials.count * count <= MAX_TIMINGS ||
         fail(&harness_error->error, "that would be more than %d timings; name fewer", MAX_TIMINGS)) &&
        stress(&check, &plan->options, results, count, harness_error) &&
        run_trials(plan, &trials, results, count, harness_error);
    for (size_t i = 0; i < count && ok; i++)
        stress_conclude(&results[i], check.seed, &plan->options);
    for (size_t i = 0; i < trials.count; i++) {
        if (ok && trials.items[i].passes > 0)
            add_rows(plan, &trials.items[i], timings);
        trial_free(&trials.items[i]);
    }
    free(trials.items);
    return ok;
}
