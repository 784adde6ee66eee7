/* How a search shares out its time. The cases and the clock are simulated. */
#include "harness/search/plan/schedule.h"
#include "tests/support/shell.h"

UNIT_SUITE(turns);

enum { LARGEST = 200000, GENERATOR = 0, RANDOM = 1, HACK = 20, FAMILIES = 24 };

static struct program generator;
static struct problem_files files;
static struct record record;
static struct problem problem = {.sizes = {1, LARGEST}, .files = &files, .record = &record};

struct simulation {
    struct plan plan;
    double least_seconds, largest_seconds; /* of a case; it is linear in between */
    double hack_penalty;
    double probe_seconds; /* of waiting for the oracle */
    bool refuses_draws;   /* all but the generator's */

    double now;
    uint64_t cases;
    double on_generator, on_source[SOURCE_KINDS];
    uint64_t hack_was_largest_after; /* so many other families */
    uint64_t largest_cases;
    int64_t least_hack;
};

static struct plan plan_with(double seconds, uint64_t cases)
{
    problem.families.count = FAMILIES;
    for (size_t i = 0; i < FAMILIES; i++)
        problem.families.items[i] = (struct family){.weight = 2, .is_hack = i >= 14};
    problem.families.items[GENERATOR].program = &generator;
    struct plan plan = plan_default(&problem, 1);
    plan.generator_cap = LARGEST;
    plan.seconds = seconds;
    plan.cases = cases;
    plan.changes_inputs = true;
    return plan;
}

static void note_turn(struct simulation *simulation, const struct turn *turn, double seconds)
{
    const bool is_hack = turn->request.family == &problem.families.items[HACK];
    simulation->now += seconds;
    simulation->cases++;
    simulation->on_source[turn->source] += seconds;
    simulation->on_generator += !turn_is_change(turn) && turn->request.family->program ? seconds : 0;
    if (is_hack && (simulation->least_hack == 0 || turn->request.size < simulation->least_hack))
        simulation->least_hack = turn->request.size;
    if (turn->source != SOURCE_TOUR || turn->request.size < LARGEST)
        return;
    if (is_hack)
        simulation->hack_was_largest_after = simulation->largest_cases;
    simulation->largest_cases++;
}

static void simulate(struct simulation *simulation)
{
    static struct schedule schedule;
    static struct tour tour;
    tour_init(&tour, &simulation->plan);
    schedule_init(&schedule, &simulation->plan, 0, &tour, true, 0);
    for (struct turn turn; schedule_next(&schedule, simulation->now, &turn);) {
        const bool is_refused = simulation->refuses_draws && !turn.request.family->program;
        double seconds = simulation->largest_seconds * (double)turn.request.size / LARGEST;
        if (turn.request.family == &problem.families.items[HACK])
            seconds *= 1 + simulation->hack_penalty;
        seconds += simulation->least_seconds * (is_refused ? 50 : 1);
        const double time_share = seconds / 2;
        if (turn.source == SOURCE_TOUR && turn.request.size < LARGEST)
            seconds += simulation->probe_seconds;
        note_turn(simulation, &turn, seconds);
        schedule_charge(&schedule, seconds, is_refused ? YIELD_NOTHING : YIELD_USUAL, time_share);
    }
}

Test(turns, a_slow_program_ends_in_time_and_still_gets_many_small_cases)
{
    struct simulation run = {.plan = plan_with(10, 0), .least_seconds = 0.001, .largest_seconds = 1.5};
    simulate(&run);
    cr_assert(10 <= run.now && run.now < 11.1, "it took %g s", run.now);
    cr_assert_gt(run.on_source[SOURCE_SMALL], 0.5);
    cr_assert_geq(run.largest_cases, 2);
}

Test(turns, a_fast_program_takes_every_family_to_the_largest_size_and_every_source_has_time)
{
    struct simulation run = {.plan = plan_with(10, 0), .least_seconds = 0.001, .largest_seconds = 0.05};
    simulate(&run);
    cr_assert_eq(run.largest_cases, FAMILIES);
    for (enum source_kind kind = 0; kind < SOURCE_KINDS; kind++)
        cr_assert_gt(run.on_source[kind], 0.5, "source %d", kind);
    cr_assert(16 <= run.least_hack && run.least_hack < 250);
}

Test(turns, a_family_whose_probe_is_slow_goes_to_the_largest_size_next)
{
    struct simulation run = {
        .plan = plan_with(10, 0), .least_seconds = 0.001, .largest_seconds = 0.4, .hack_penalty = 3};
    simulate(&run);
    cr_assert_eq(run.hack_was_largest_after, 2); /* the broadest family, and the generator */
}

Test(turns, probes_that_are_all_slow_do_not_keep_the_tour_from_the_largest_size)
{
    struct simulation run = {.plan = plan_with(10, 0), .least_seconds = 0.001, .probe_seconds = 0.6};
    simulate(&run);
    cr_assert_geq(run.largest_cases, 5);
}

Test(turns, a_generator_and_the_samples_keep_their_share_among_draws_that_are_refused)
{
    struct simulation run = {
        .plan = plan_with(10, 0), .least_seconds = 0.001, .largest_seconds = 0.05, .refuses_draws = true};
    simulate(&run);
    cr_assert_gt(run.on_generator, 2, "%g s", run.on_generator);
    cr_assert_gt(run.on_source[SOURCE_SAMPLES], 0.8);
}

Test(turns, families_that_are_always_refused_get_little_time)
{
    static struct schedule schedule;
    static struct tour tour;
    const struct plan plan = plan_with(10, 0);
    tour_init(&tour, &plan);
    schedule_init(&schedule, &plan, 0, &tour, false, 0);
    double now = 0;
    double wasted = 0;
    for (struct turn turn; schedule_next(&schedule, now, &turn);) {
        const bool is_refused = !turn_is_change(&turn) && turn.option > RANDOM;
        const double seconds = is_refused ? turn.request.deadline - now : 0.005;
        now += seconds;
        wasted += is_refused ? seconds : 0;
        schedule_charge(&schedule, seconds, is_refused ? YIELD_NOTHING : YIELD_USUAL, 0);
    }
    cr_assert_lt(wasted, 3, "%g s", wasted);
}

/* The longest that the oracle may take for a turn of the tour, of that family and size. */
static double wait_in_tour(size_t family, int64_t size)
{
    static struct schedule schedule;
    static struct tour tour;
    const struct plan plan = plan_with(10, 0);
    tour_init(&tour, &plan);
    schedule_init(&schedule, &plan, 0, &tour, false, 0);
    double now = 0;
    for (struct turn turn; schedule_next(&schedule, now, &turn);) {
        if (turn.source == SOURCE_TOUR && turn.option == family && turn.request.size == size)
            return schedule_oracle_seconds(&schedule, now);
        schedule_charge(&schedule, 0.001, YIELD_USUAL, 0);
        now += 0.001;
    }
    return -1;
}

Test(turns, the_tour_waits_longer_for_the_oracle_only_where_an_answer_is_likely)
{
    cr_assert_float_eq(wait_in_tour(HACK, LARGEST / 16), 0.3, 1e-9);
    cr_assert_gt(wait_in_tour(HACK, LARGEST), 1);
    g_strlcpy(record.oracle.end_cause, "was too slow", sizeof record.oracle.end_cause);
    cr_assert_float_eq(wait_in_tour(HACK, LARGEST), 0.3, 1e-9);
}

Test(turns, a_budget_of_a_moment_still_has_a_small_case_and_a_largest_one)
{
    struct simulation run = {.plan = plan_with(0.001, 0), .least_seconds = 3, .largest_seconds = 1};
    simulate(&run);
    cr_assert_eq(run.cases, 2);
    cr_assert_eq(run.largest_cases, 1);
}

/* Adds up a fingerprint of each case that one job of one shard gets. */
static uint64_t sum_cases(struct plan plan, unsigned job, uint64_t *count)
{
    static struct schedule schedule;
    schedule_init(&schedule, &plan, job, NULL, true, 0);
    uint64_t sum = 0;
    for (struct turn turn; schedule_next(&schedule, 0, &turn); ++*count) {
        const uint64_t parts[] = {turn.k,
                                  turn.source,
                                  turn.option,
                                  turn.request.seed,
                                  (uint64_t)turn.request.size,
                                  turn.request.sweep_position};
        sum += hash_bytes(0, parts, sizeof parts);
        schedule_charge(&schedule, job, job % 2 ? YIELD_NEW : YIELD_NOTHING, job);
    }
    return sum;
}

Test(turns, counted_cases_are_the_same_for_any_jobs_and_shards)
{
    struct plan plan = plan_with(0, 20000);
    uint64_t count = 0;
    uint64_t rest = sum_cases(plan, 0, &count);
    cr_assert_eq(count, 20000);
    plan.jobs = 3;
    plan.shards = 4;
    for (plan.shard = 0; plan.shard < plan.shards; plan.shard++)
        for (unsigned job = 0; job < plan.jobs; job++)
            rest -= sum_cases(plan, job, &count);
    cr_assert_eq(count, 40000);
    cr_assert_eq(rest, 0);
}

Test(turns, a_family_sweeps_the_largest_size_with_no_place_left_out)
{
    static struct schedule schedule;
    const struct plan plan = plan_with(0, 50000);
    schedule_init(&schedule, &plan, 0, NULL, true, 0);
    uint64_t first = 0;
    uint64_t count = 0;
    for (struct turn turn; schedule_next(&schedule, 0, &turn);) {
        if (turn.source != SOURCE_LARGEST || turn.option != RANDOM)
            continue;
        first = count == 0 ? turn.request.sweep_position : first;
        cr_assert_eq(turn.request.sweep_position, first + count++);
    }
    cr_assert_gt(count, 20);
}
