#include "harness/search/workers/worker.h"

#include "harness/base/clock.h"
#include "harness/base/interrupt.h"
#include "harness/judge/oracle/oracle.h"
#include "harness/judge/solution/variant_calls.h"
#include "harness/search/workers/journal.h"

enum {
    HOPELESS_REFUSALS = 2000,    /* with not one case run, the search then ends */
    PLAIN_START_BYTES = 1 << 17, /* a warm start flatters the time and the memory of a large input */
};

struct worker {
    const struct worker_args *args;
    const struct plan *plan;
    struct worker_slot *slot;
    struct supply supply;
    struct turn turn;
    struct testcase testcase;
    struct outcome outcome;
    struct error error;
    bool has_dispute[MAX_SOLUTIONS]; /* only the first is handed on */
    struct observation observation;  /* of the last case */
};

static bool write_entry(struct worker *worker, size_t solution, enum repetition repetition)
{
    const struct worker_args *args = worker->args;
    struct testcase *testcase = &worker->testcase;
    const bool is_harness = solution == JOURNAL_HARNESS_ERROR;
    if (testcase->forms)
        testcase_text(testcase);
    const struct journal_entry entry = {
        .solution = solution,
        .k = worker->slot->k,
        .provenance = worker->slot->provenance,
        .repetition = repetition,
        .is_confirmed = is_harness || !solution_is_called_directly(args->results[solution].solution),
        .has_input = testcase->forms != 0,
        .has_answer = testcase->has_answer,
        .outcome = worker->outcome,
        .input = testcase->text,
        .answer = testcase->answer,
    };
    const bool is_written = journal_write(args->journal, &entry);
    if (repetition != DISPUTED) /* only now, as the workers may then be stopped */
        lower_case_number(is_harness ? &args->shared->harness_failed_at : &args->shared->failed_at[solution],
                          entry.k);
    return is_written || fail(&worker->error, "no room to record a failure");
}

/* Whether the case can still change what is reported of that solution. */
static bool case_matters(const struct worker *worker, size_t solution, uint64_t k)
{
    const uint64_t failed_at = worker->args->shared->failed_at[solution];
    return plan_is_counted(worker->plan) ? k < failed_at : failed_at == NO_CASE;
}

static bool matters_to_any(const struct worker *worker, uint64_t k)
{
    const uint64_t broke_at = worker->args->shared->harness_failed_at;
    if (interrupted() || k >= broke_at || (broke_at != NO_CASE && !plan_is_counted(worker->plan)))
        return false;
    for (size_t i = 0; i < worker->args->count; i++)
        if (case_matters(worker, i, k))
            return true;
    return false;
}

static bool is_tours_largest(const struct worker *worker)
{
    return worker->turn.source == SOURCE_TOUR && worker->slot->schedule.tour_size == worker->plan->sizes.high;
}

static enum start choose_start(struct worker *worker, const struct solution *solution)
{
    if (solution_is_called_directly(solution))
        return START_WARM;
    const bool is_large =
        is_tours_largest(worker) || testcase_text(&worker->testcase)->len > PLAIN_START_BYTES;
    return is_large ? START_PLAIN : START_WARM;
}

/* Warm starts share one address layout, and in Python one hash seed. Now and then, new ones are drawn. */
static void renew_servers(const struct worker *worker, struct solution *solution)
{
    const uint64_t cases = worker->slot->cases;
    if (solution->program && (cases == 4 || cases == 16 || cases == 64 || cases % 2048 == 256))
        program_reseed(solution->program);
}

/* Gives the seconds that it took, or a negative number unless it passed. */
static bool run_solution(struct worker *worker, size_t index, double *seconds)
{
    struct solution *solution = worker->args->results[index].solution;
    struct outcome *outcome = &worker->outcome;
    renew_servers(worker, solution);
    enum repetition repetition;
    if (!solution_try(solution, &worker->testcase, choose_start(worker, solution), outcome, &repetition,
                      &worker->error)) {
        if (!worker->testcase.broke_checker || solution_is_called_directly(solution))
            return false;
        /* The input may break a promise of the statement, so that its answer is none. Others may do. */
        repetition = DISPUTED;
        outcome_set(outcome, VERDICT_WA, "%s", worker->error.message);
    }
    if (!solution_is_called_directly(solution))
        worker->slot->direct.now = clock_now();
    if (outcome->verdict == VERDICT_AC && repetition != DISPUTED) {
        struct observation *observation = &worker->observation;
        *seconds = MIN(outcome->cpu_seconds, solution->limits.seconds);
        observation->time_share = MAX(observation->time_share, *seconds / solution->limits.seconds);
        observation->peak_bytes = MAX(observation->peak_bytes, outcome->peak_bytes);
        return true;
    }
    const bool is_repeated_dispute = repetition == DISPUTED && worker->has_dispute[index];
    worker->has_dispute[index] |= repetition == DISPUTED;
    return is_repeated_dispute || write_entry(worker, index, repetition);
}

static bool run_solutions(struct worker *worker, const struct family *family)
{
    struct worker_slot *slot = worker->slot;
    const size_t count = worker->args->count;
    double seconds[MAX_SOLUTIONS];
    slot->direct.now = clock_now();
    for (size_t i = 0; i < count; i++) {
        seconds[i] = -1;
        if (case_matters(worker, i, slot->k) && !run_solution(worker, i, &seconds[i]))
            return false;
    }

    /* Only now, since a crash has the whole case run again. */
    for (size_t i = 0; i < count; i++) {
        if (seconds[i] >= 0)
            pass_stats_add(&slot->passed[i], &worker->testcase, family, seconds[i]);
        slot->passed[i].large_cases += seconds[i] >= 0 && slot->provenance.is_large;
    }
    atomic_store_explicit(&slot->cases, slot->cases + 1, memory_order_relaxed);
    atomic_store_explicit(&slot->size, testcase_size(&worker->testcase), memory_order_relaxed);
    return true;
}

/* NO means that the oracle refuses the input. After YES, the testcase may still have no answer. */
static enum check_result find_answer(struct worker *worker, const struct family *family)
{
    struct worker_slot *slot = worker->slot;
    const double seconds = schedule_oracle_seconds(&slot->schedule, slot->direct.now);
    if (!oracle_can_answer(&worker->testcase, family, seconds))
        return CHECK_YES;
    const enum reply reply = oracle_ask(&worker->testcase, family, seconds, &worker->error);
    slot->skipped.refused += reply == REPLY_REFUSAL;
    slot->skipped.unanswered += reply == REPLY_NONE;
    if (reply == REPLY_ERROR)
        return CHECK_ERROR;
    return reply == REPLY_REFUSAL ? CHECK_NO : CHECK_YES;
}

/* Answers and runs the input at hand. NO means that it was not run. */
static enum check_result try_input(struct worker *worker)
{
    const struct family *family = provenance_family(&worker->slot->provenance, worker->plan->problem);
    const enum check_result is_ready = find_answer(worker, family);
    if (is_ready != CHECK_YES)
        return is_ready;
    const bool had_answer = worker->testcase.has_answer;
    if (!run_solutions(worker, family))
        return CHECK_ERROR;
    struct skipped_cases *skipped = &worker->slot->skipped;
    skipped->unanswered += had_answer && !worker->testcase.has_answer; /* it was not believed */
    if (is_tours_largest(worker) && !testcase_is_checked(&worker->testcase))
        skipped->unchecked |= problem_family_bit(worker->plan->problem, family);
    return CHECK_YES;
}

/* What the case that was just run has bought. An input that may be worth changing is kept. */
static enum yield weigh_case(struct worker *worker)
{
    const struct turn *turn = &worker->turn;
    struct testcase *testcase = &worker->testcase;
    if (testcase->forms & FORM_TEXT && kept_has_seen(worker->args->kept, testcase))
        return YIELD_NOTHING;
    struct rng rng = {turn->request.seed};
    worker->observation.answer = testcase->has_answer ? testcase->answer : worker->outcome.output;
    if (worker->plan->changes_inputs && (turn->is_first || turn_is_change(turn)) &&
        kept_offer(worker->args->kept, testcase, worker->slot->provenance.root, &worker->observation, &rng))
        return YIELD_NEW;
    const bool needs_answer = turn->source != SOURCE_TOUR && turn->source != SOURCE_CLIMB;
    return needs_answer && !testcase_is_checked(testcase) ? YIELD_NOTHING : YIELD_USUAL;
}

static bool run_case(struct worker *worker)
{
    struct worker_slot *slot = worker->slot;
    const double start = slot->direct.now;
    worker->observation = (struct observation){0};
    enum check_result ran = supply_make(&worker->supply, &worker->turn, &worker->testcase, &slot->provenance,
                                        &slot->skipped.refused, &worker->error);
    slot->skipped.is_complete = worker->supply.is_exhausted;
    if (ran == CHECK_YES)
        ran = try_input(worker);
    if (ran == CHECK_ERROR)
        return false;
    const bool is_weighed = ran == CHECK_YES && !plan_is_counted(worker->plan);
    const enum yield yield = is_weighed ? weigh_case(worker) : YIELD_NOTHING;
    if (ran == CHECK_NO || worker->turn.is_first)
        slot->direct.now = clock_now();
    schedule_charge(&slot->schedule, slot->direct.now - start, yield, worker->observation.time_share);
    return true;
}

static bool is_at_an_end(const struct worker_slot *slot)
{
    const bool is_hopeless = slot->cases == 0 && slot->skipped.refused >= HOPELESS_REFUSALS;
    return slot->skipped.is_complete || is_hopeless;
}

static bool run_cases(struct worker *worker)
{
    struct worker_slot *slot = worker->slot;
    if (slot->k != NO_CASE) { /* the last worker in this slot died in a variant, and left its input */
        testcase_changed(&worker->testcase, FORM_TYPED);
        if (try_input(worker) == CHECK_ERROR)
            return false;
    }
    while (!is_at_an_end(slot) && schedule_next(&slot->schedule, slot->direct.now, &worker->turn) &&
           matters_to_any(worker, worker->turn.k)) {
        atomic_store_explicit(&slot->k, worker->turn.k, memory_order_relaxed);
        if (!run_case(worker))
            return false;
    }
    return true;
}

void worker_run(const struct worker_args *args)
{
    const struct plan *plan = args->plan;
    struct worker worker = {.args = args, .plan = plan, .slot = args->slot, .outcome = outcome_new()};
    supply_init(&worker.supply, plan, args->kept);
    testcase_init(&worker.testcase, plan->problem);
    free(worker.testcase.typed);
    worker.testcase.typed = args->typed;
    args->slot->direct.now = clock_now();
    g_autoptr(GPtrArray) solutions = g_ptr_array_new();
    for (size_t i = 0; i < args->count; i++)
        g_ptr_array_add(solutions, args->results[i].solution);

    const bool ok =
        variants_call_directly(solutions, &args->slot->direct, &worker.error) && run_cases(&worker);
    if (!ok && !interrupted()) {
        g_string_assign(worker.outcome.errors, worker.error.message);
        write_entry(&worker, JOURNAL_HARNESS_ERROR, REPEATS);
    }
    supply_free(&worker.supply);
    problem_stop_servers(plan->problem);
    for (size_t i = 0; i < args->count; i++)
        solution_stop_servers(args->results[i].solution);
    args->slot->is_finished = true;
}
