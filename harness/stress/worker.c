#include "harness/stress/worker.h"

#include "harness/problem/judge.h"
#include "harness/stress/journal.h"
#include "harness/stress/time_budget.h"
#include "harness/support/clock.h"
#include "harness/support/interrupt.h"

#define RELAXED(object, value) atomic_store_explicit(&(object), value, memory_order_relaxed)

/* A search for which the oracle or the validator turns this many inputs away in a row is hopeless. */
enum { HOPELESS = 2000, LARGEST_CLAIM = 256 };

struct worker {
    const struct assignment *task;
    const struct plan *plan;
    struct testcase testcase;
    struct outcome outcome;
    struct error error;
    struct enumeration enumeration;
    uint64_t enumerated;
    uint64_t turned_away;
    uint64_t claim; /* how many turns it takes at a time */
    double claimed_at;
    double now;
    bool is_set_up[MAX_SOLUTIONS];
};

void atomic_lower(_Atomic uint64_t *value, uint64_t bound)
{
    uint64_t seen = *value;
    while (bound < seen && !atomic_compare_exchange_weak(value, &seen, bound))
        continue;
}

/* Cheap cases are claimed many at a time, so that workers seldom meet at the counter. */
static void claim_turns(struct worker *worker)
{
    const bool was_quick = worker->now - worker->claimed_at < 1e-3;
    struct desk *desk = worker->task->desk;
    worker->claim = was_quick && desk->cases > 4 * worker->claim ? MIN(2 * worker->claim, LARGEST_CLAIM)
                                                                 : (worker->claim + 1) / 2;
    worker->claimed_at = worker->now;
    desk->next = atomic_fetch_add(&worker->task->office->next_turn, worker->claim);
    desk->end = desk->next + worker->claim;
}

/* A case matters to a solution until that has failed on an earlier one. */
static bool matters_to(const struct worker *worker, size_t solution, uint64_t k)
{
    return k < worker->task->office->failed_at[solution];
}

static bool matters(const struct worker *worker, uint64_t k)
{
    if (interrupted() || k >= worker->task->office->broken_at ||
        (worker->plan->cases && k >= worker->plan->cases))
        return false;
    for (size_t i = 0; i < worker->task->count; i++)
        if (matters_to(worker, i, k))
            return true;
    return false;
}

static bool file_entry(struct worker *worker, size_t solution, bool is_flaky)
{
    struct testcase *testcase = &worker->testcase;
    if (testcase->forms)
        testcase_text(testcase);
    const struct entry entry = {
        .solution = solution,
        .k = worker->task->desk->k,
        .family = worker->task->desk->family,
        .is_flaky = is_flaky,
        .has_input = testcase->forms != 0,
        .outcome = worker->outcome,
        .input = testcase->text,
        .answer = testcase->answer,
    };
    struct office *office = worker->task->office;
    atomic_lower(solution == JOURNAL_HARNESS_ERROR ? &office->broken_at : &office->failed_at[solution],
                 entry.k);
    return journal_write(worker->task->journal, &entry) ||
           fail(&worker->error, "no room to record a failure");
}

static bool run_program(struct worker *worker, size_t index)
{
    struct solution *solution = worker->task->results[index].solution;
    /* Warm starts share one address layout, and in Python one hash seed. Now and then, draw new ones. */
    const uint64_t cases = worker->task->desk->cases;
    if (cases == 4 || cases == 16 || cases == 64 || cases % 512 == 256)
        solution_stop_servers(solution);
    enum repetition repetition;
    const bool ok =
        solution_try(solution, &worker->testcase, START_WARM, &worker->outcome, &repetition, &worker->error);
    return ok && (worker->outcome.verdict == VERDICT_AC || file_entry(worker, index, repetition == FLAKY));
}

static bool run_solutions(struct worker *worker, uint64_t k, int64_t size)
{
    const struct assignment *task = worker->task;
    const struct problem *problem = worker->plan->problem;
    double seconds[MAX_SOLUTIONS];
    task->desk->direct.now = clock_now();
    for (size_t i = 0; i < task->count; i++) {
        seconds[i] = -1;
        if (!matters_to(worker, i, k))
            continue;
        if (!run_program(worker, i))
            return false;
        if (worker->outcome.verdict == VERDICT_AC)
            seconds[i] = worker->outcome.cpu_seconds;
    }
    worker->now = clock_now();
    /* Only now, since a crash has the case run again. */
    for (size_t i = 0; i < task->count; i++)
        if (seconds[i] >= 0)
            pass_stats_add(&task->desk->coverage[i], problem, task->desk->family, size, seconds[i]);
    RELAXED(task->desk->cases, task->desk->cases + 1);
    RELAXED(task->desk->size, size);
    worker->turned_away = 0;
    return true;
}

static bool judge_case(struct worker *worker, uint64_t k, const struct request *request)
{
    const int64_t size = testcase_size(&worker->testcase);
    if (!pace_allows_size(worker->task, size))
        return true;
    const enum check_result checked = judge_answer(&worker->testcase, &worker->error);
    if (checked == CHECK_NO)
        pace_oracle_gave_up(worker->task, request, size);
    if (checked != CHECK_YES)
        return checked == CHECK_NO;
    pace_oracle_answered(worker->task, size);
    return run_solutions(worker, k, size);
}

/* Each of these two returns YES to go on, and NO at the end of the search. */
static enum check_result run_generated(struct worker *worker, uint64_t k)
{
    struct desk *desk = worker->task->desk;
    const struct case_spec spec = plan_case(worker->plan, k);
    const enum pace pace = pace_decide(worker->task, &spec, worker->now);
    const double start = worker->now;
    if (pace != PACE_RUN) {
        if (desk->next % 64 == 0)
            worker->now = clock_now();
        return pace == PACE_SKIP ? CHECK_YES : CHECK_NO;
    }
    desk->family = spec.request.family;
    const uint64_t refused = desk->skipped.refused;
    const enum check_result made =
        judge_generate(&spec.request, &worker->testcase, &desk->skipped.refused, &worker->error);
    worker->turned_away += 1 + desk->skipped.refused - refused;
    if (made == CHECK_ERROR || (made == CHECK_YES && !judge_case(worker, k, &spec.request)))
        return CHECK_ERROR;
    if (worker->turned_away > 0)
        worker->now = clock_now();
    if (spec.stage == STAGE_MIXED)
        desk->tier_seconds[spec.tier] += worker->now - start;
    return worker->turned_away < HOPELESS || desk->cases > 0 ? CHECK_YES : CHECK_NO;
}

static enum check_result run_enumerated(struct worker *worker, uint64_t k)
{
    const struct plan *plan = worker->plan;
    if (plan->seconds > 0 && worker->now - worker->task->start > plan->seconds)
        return CHECK_NO;
    worker->testcase.forms = 0;
    for (; worker->enumerated <= k; worker->enumerated++) {
        const enum check_result checked = plan->problem->enumerate(
            plan->problem->format, &worker->enumeration, &worker->testcase.values, &worker->error);
        worker->task->desk->skipped.is_complete = checked == CHECK_NO;
        if (checked != CHECK_YES)
            return checked;
    }
    testcase_changed(&worker->testcase, FORM_VALUES);
    const enum check_result valid = judge_validate(&worker->testcase, &worker->error);
    return valid == CHECK_ERROR || (valid == CHECK_YES && !judge_case(worker, k, NULL)) ? CHECK_ERROR
                                                                                        : CHECK_YES;
}

static enum check_result run_turns(struct worker *worker)
{
    const struct plan *plan = worker->plan;
    struct desk *desk = worker->task->desk;
    for (;; desk->next++) {
        if (desk->next == desk->end)
            claim_turns(worker);
        const uint64_t k = desk->next * plan->shards + plan->shard;
        if (!matters(worker, k))
            return CHECK_NO;
        RELAXED(desk->k, k);
        const enum check_result checked =
            plan->is_exhaustive ? run_enumerated(worker, k) : run_generated(worker, k);
        if (checked != CHECK_YES)
            return checked;
    }
}

void worker_run(const struct assignment *assignment)
{
    const struct plan *plan = assignment->plan;
    struct worker worker = {
        .task = assignment,
        .plan = plan,
        .testcase = {.problem = plan->problem,
                     .typed = assignment->typed,
                     .text = g_string_new(NULL),
                     .answer = g_string_new(NULL)},
        .outcome = outcome_new(),
        .enumeration = {.sizes = plan->sizes, .is_bounded = plan->cases || plan->seconds > 0},
        .claim = 1,
        .now = clock_now(),
    };
    for (size_t i = 0; i < assignment->count; i++)
        assignment->results[i].solution->direct = &assignment->desk->direct;
    if (run_turns(&worker) == CHECK_ERROR && !interrupted()) {
        g_string_truncate(worker.outcome.errors, 0);
        g_string_append(worker.outcome.errors, worker.error.message);
        file_entry(&worker, JOURNAL_HARNESS_ERROR, false);
    }
    problem_stop_servers(plan->problem);
    for (size_t i = 0; i < assignment->count; i++)
        solution_stop_servers(assignment->results[i].solution);
    assignment->desk->is_finished = true;
}
