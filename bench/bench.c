#include "bench/bench_run.h"

#include "harness/base/clock.h"
#include "harness/base/interrupt.h"
#include "harness/base/notice.h"
#include "harness/judge/problem/judge.h"

static const struct timing_policy {
    double check_seconds; /* of searching, before anything is timed */
    double climb_seconds; /* by default, for each solution, with the timing of what it finds */
    double least_effect;
    enum clock_kind clock;
} for_calls = {.check_seconds = 0.1, .climb_seconds = 0.8, .least_effect = 0.01, .clock = REAL_TIME},
  for_processes = {.check_seconds = 2, .climb_seconds = 2.5, .least_effect = 0.03, .clock = CPU_TIME};

/* Of --seconds: the most that the first cross-check may take, and the share of the climbs. */
static const double share_for_checking = 0.2, share_for_climbs = 0.2;
static const double share_for_timing_climbs = 0.3; /* of theirs */
static const double least_climb_seconds = 0.25, most_default_climb_seconds = 10;

/* A user's generator is given a size, but need not heed it. */
static bool follows_size(const struct plan *plan, const struct family *family)
{
    if (family_heeds_size(family))
        return true;
    const int64_t asked[] = {plan->sizes.low, plan->sizes.high};
    int64_t got[COUNT(asked)];
    for (size_t i = 0; i < COUNT(asked); i++) {
        const struct request request = {.family = family, .size = asked[i]};
        AUTO(testcase) testcase;
        testcase_init(&testcase, plan->problem);
        struct error ignored; /* the cross-check reports a generator that fails */
        if (judge_generate(&request, &testcase, NULL, &ignored) != CHECK_YES)
            return false;
        got[i] = testcase_size(&testcase);
    }
    return got[1] > 2 * got[0];
}

static struct workload *workload_of_family(const struct plan *plan, const struct family *family)
{
    struct workload *workload = g_new(struct workload, 1);
    *workload = (struct workload){.name = family->name,
                                  .family = family,
                                  .follows_size = follows_size(plan, family),
                                  .is_hack = family->is_hack};
    return workload;
}

static struct workload *workload_of_input(const char *name, struct testcase *testcase)
{
    struct workload *workload = g_new(struct workload, 1);
    *workload = (struct workload){.name = name,
                                  .given = testcase,
                                  .given_size = testcase_size(testcase),
                                  .given_bytes = testcase_text(testcase)->len};
    return workload;
}

/* Puts first the family to compare on: the random one, or else one that heeds the size. */
static void add_every_family(const struct plan *plan, GPtrArray *workloads)
{
    const struct families *all = &plan->problem->families;
    unsigned first = 0;
    int best_merit = 0;
    for (unsigned i = 0; i < all->count; i++) {
        struct workload *workload = workload_of_family(plan, &all->items[i]);
        g_ptr_array_add(workloads, workload);
        int merit = workload->follows_size ? 1 : 0;
        if (!workload->family->program && g_str_has_suffix(workload->name, "random"))
            merit = 2;
        if (merit > best_merit) {
            first = i;
            best_merit = merit;
        }
    }
    g_ptr_array_insert(workloads, 0, g_ptr_array_steal_index(workloads, first));
}

static void add_workloads(const struct bench_plan *plan, GPtrArray *workloads)
{
    if (plan->family_count == 0 && plan->given->len == 0)
        add_every_family(&plan->plan, workloads);
    for (size_t i = 0; i < plan->family_count; i++)
        g_ptr_array_add(workloads, workload_of_family(&plan->plan, plan->families[i]));
    for (size_t i = 0; i < plan->given->len; i++) {
        struct given_input *input = plan->given->pdata[i];
        g_ptr_array_add(workloads, workload_of_input(input->path, &input->testcase));
    }
}

static bool cross_check(struct bench_run *run, double seconds)
{
    const struct problem *problem = run->plan->plan.problem;
    if (problem->families.count == 0)
        return true; /* there are only given inputs, and every run on those is judged */
    struct plan plan = run->plan->plan;
    plan.seconds = seconds;
    return stress(&plan, &run->plan->options, run->results, run->set.solutions, run->harness_error);
}

static const struct workload *find_workload(const GPtrArray *workloads, const char *name)
{
    for (size_t i = 0; i < workloads->len; i++) {
        const struct workload *workload = workloads->pdata[i];
        if (g_str_equal(workload->name, name))
            return workload;
    }
    return NULL;
}

/* The cross-check may have met a time-out on a family or a sample that is not to be timed. Such workloads go
 * into `others`, with their names in `names`. */
static void enter_timeout(struct bench_run *run, size_t solution, GPtrArray *others, GStringChunk *names)
{
    struct result *result = &run->results[solution];
    const char *name = result->origin ? result->origin : "an enumerated input";
    if (result->family)
        name = result->family->name;
    const struct workload *workload = find_workload(run->set.workloads, name);
    if (!workload)
        workload = find_workload(others, name);
    if (!workload) {
        struct workload *other = g_new(struct workload, 1);
        *other = (struct workload){.name = g_string_chunk_insert(names, name), .family = result->family};
        g_ptr_array_add(others, other);
        workload = other;
    }
    const int64_t size = MIN(testcase_size(&result->testcase), run->set.sizes.high);
    trial_set_add_timeout(&run->set, trial_set_get(&run->set, workload, size), solution);
}

static bool was_reached(const struct trial_set *set, const struct workload *workload)
{
    for (size_t i = 0; i < set->trials->len; i++) {
        const struct trial *trial = set->trials->pdata[i];
        if (trial->workload == workload && trial->rounds > 0)
            return true;
    }
    return false;
}

static void warn_of_what_was_left_out(const struct trial_set *set)
{
    enum { MOST_NAMED = 5 };
    g_autoptr(GString) list = g_string_new(NULL);
    size_t count = 0;
    for (size_t i = 0; i < set->workloads->len; i++) {
        const struct workload *workload = set->workloads->pdata[i];
        if (was_reached(set, workload))
            continue;
        if (count < MOST_NAMED)
            g_string_append_printf(list, "%s%s", count > 0 ? ", " : "", workload->name);
        count++;
    }
    if (count > MOST_NAMED)
        g_string_append_printf(list, " and %zu more", count - MOST_NAMED);
    if (count > 0)
        notice(NOTICE_WARNING, "there was no time for %s; a larger --seconds makes room", list->str);
}

/* 0 if there are to be no climbs, as when the user has said what to time. */
static double climb_seconds(const struct bench_run *run, const struct timing_policy *policy)
{
    const struct bench_plan *plan = run->plan;
    const double solutions = (double)run->set.solutions;
    if (plan->family_count + plan->given->len + plan->size_count + plan->plan.named->count > 0 ||
        !plan->plan.problem->inputs->choices)
        return 0;
    if (plan->seconds == 0)
        return MIN(policy->climb_seconds * solutions, most_default_climb_seconds);
    const double seconds = share_for_climbs * plan->seconds;
    return seconds < least_climb_seconds * solutions ? 0 : seconds;
}

static bool time_everything(struct bench_run *run, double seconds, double for_climbs)
{
    bool (*const timer)(struct bench_run *, const GPtrArray *, double) =
        run->plan->as_processes ? time_processes : time_calls;
    if (!timer(run, NULL, seconds > 0 ? seconds - for_climbs : 0))
        return false;
    if (for_climbs == 0)
        return true;
    g_autoptr(GPtrArray) climbed = climb_for_slowest(run, (1 - share_for_timing_climbs) * for_climbs);
    return climbed->len == 0 || timer(run, climbed, share_for_timing_climbs * for_climbs);
}

static bool check_and_time(struct bench_run *run, const struct timing_policy *policy, GPtrArray *timings)
{
    const struct bench_plan *plan = run->plan;
    const double start = clock_now();
    const double check_seconds = plan->seconds > 0
                                     ? MIN(policy->check_seconds, share_for_checking * plan->seconds)
                                     : policy->check_seconds;
    if (!cross_check(run, check_seconds))
        return false;
    bench_run_note_failures(run);

    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GStringChunk) names = g_string_chunk_new(256);
    for (size_t i = 0; i < run->set.solutions; i++)
        if (result_failed(&run->results[i]) && !(run->set.wrong & solution_bit(i)))
            enter_timeout(run, i, others, names);
    if (interrupted() || !trial_set_has_solutions(&run->set))
        return true;

    /* If a failure made the cross-check overrun, the others are still to be timed. */
    const double seconds =
        plan->seconds > 0 ? MAX(plan->seconds - (clock_now() - start), plan->seconds / 2) : 0;
    const bool ok = time_everything(run, seconds, climb_seconds(run, policy));
    notice_clear_progress();
    if (!ok)
        return false;
    if (!interrupted() &&
        (size_t)__builtin_popcountll(run->set.wrong | run->set.too_slow) < run->set.solutions)
        warn_of_what_was_left_out(&run->set);
    bench_run_add_rows(run, timings);
    return true;
}

/* At most: every full trial, a probe of each family, a climb and a sweep for each solution, and one more. */
static size_t most_rows(const struct bench_plan *plan, const struct trial_set *set)
{
    const size_t workloads = set->workloads->len;
    if (plan->size_count > 0)
        return set->solutions * (workloads * plan->size_count + 1);
    const size_t sweeps = MIN(set->solutions + 1, workloads - plan->given->len);
    return set->solutions * (2 * workloads - plan->given->len + SWEEP_STEPS * sweeps + set->solutions + 1);
}

bool bench(const struct bench_plan *plan, struct result *results, size_t count, GPtrArray *timings,
           struct harness_error *harness_error)
{
    const struct timing_policy *policy = plan->as_processes ? &for_processes : &for_calls;
    struct bench_run run = {.plan = plan,
                            .results = results,
                            .climbed = g_ptr_array_new_with_free_func(climbed_input_free),
                            .harness_error = harness_error,
                            .set = {.solutions = count,
                                    .clock = policy->clock,
                                    .least_effect = policy->least_effect,
                                    .families_are_named = plan->family_count > 0,
                                    .sizes = plan->plan.sizes,
                                    .named_sizes = plan->sizes,
                                    .named_size_count = plan->size_count}};
    trial_set_init(&run.set);
    add_workloads(plan, run.set.workloads);
    bool ok = timings->len + most_rows(plan, &run.set) <= MAX_TIMINGS;
    if (!ok)
        error_set(&harness_error->error, "that could be more than %d timings; name fewer", MAX_TIMINGS);
    if (ok)
        ok = check_and_time(&run, policy, timings);
    if (ok)
        stress_conclude_all(results, count, plan->plan.seed, &plan->options);
    trial_set_free(&run.set);
    g_ptr_array_unref(run.climbed);
    return ok;
}
