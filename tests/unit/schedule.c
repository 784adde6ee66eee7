/* Where a benchmark of processes spends its rounds. The programs and the clock are simulated. */
#include "bench/schedule.h"
#include "harness/judge/problem/family.h"
#include "tests/support/shell.h"

#include <math.h>

UNIT_SUITE(schedule);

enum { FAMILIES = 30, LARGEST = 200000, TIME_LIMIT = 2 };

/* It takes `seconds` at the largest size, and `penalty` times that on `weak_family`, unless that is 0. */
struct model {
    double seconds, exponent;
    unsigned weak_family;
    double penalty;
};

struct simulation {
    struct trial_set set;
    struct model models[2];
    double noise; /* each run is up to this share slower */
    struct rng rng;
    double now;
    unsigned timeouts;
};

static double read_clock(void *context)
{
    return ((const struct simulation *)context)->now;
}

static double simulate_run(struct simulation *simulation, const struct model *model,
                           const struct trial *trial)
{
    double seconds = model->seconds * pow((double)trial->size / LARGEST, model->exponent) + 0.001;
    if (model->weak_family > 0 && trial_set_position(&simulation->set, trial->workload) == model->weak_family)
        seconds *= model->penalty;
    return seconds * (1 + simulation->noise * (double)rng_below(&simulation->rng, 1000) / 1000);
}

static bool run_round(void *context, struct trial *trial, solution_mask solutions)
{
    struct simulation *simulation = context;
    for (size_t i = 0; i < simulation->set.solutions; i++) {
        if (!(solutions & solution_bit(i)))
            continue;
        const double seconds = simulate_run(simulation, &simulation->models[i], trial);
        simulation->now += MIN(seconds, TIME_LIMIT);
        if (seconds <= TIME_LIMIT) {
            series_add(&trial->series[i],
                       (struct timing_sample){.round = trial->rounds, .real = seconds, .cpu = seconds});
        } else {
            trial_set_add_timeout(&simulation->set, trial, i);
            simulation->timeouts++;
        }
    }
    return true;
}

static void simulate(struct simulation *simulation, double seconds)
{
    static const struct family family = {.name = "any"};
    struct trial_set *set = &simulation->set;
    *set = (struct trial_set){
        .solutions = 2, .clock = CPU_TIME, .least_effect = 0.03, .sizes = {.low = 1, .high = LARGEST}};
    trial_set_init(set);
    for (int i = 0; i < FAMILIES; i++) {
        const struct workload workload = {.name = family.name, .family = &family, .follows_size = true};
        g_ptr_array_add(set->workloads, g_memdup2(&workload, sizeof workload));
    }
    const struct round_timer timer = {.context = simulation, .now = read_clock, .run_round = run_round};
    cr_assert(schedule_rounds(set, &timer, seconds));
}

static void simulation_free(struct simulation *simulation)
{
    trial_set_free(&simulation->set);
}

static struct trial *trial_at_largest(struct simulation *simulation, unsigned family)
{
    return trial_set_get(&simulation->set, simulation->set.workloads->pdata[family], LARGEST);
}

static enum speed_comparison second_against_first(const struct trial *trial)
{
    return stats_conclude(series_speedup(&trial->series[1], &trial->series[0], CPU_TIME), 0.03);
}

static size_t points_on_curve(struct simulation *simulation, size_t solution)
{
    g_autoptr(GPtrArray) sweep =
        trial_set_sweep(&simulation->set, trial_set_worst(&simulation->set, solution));
    size_t points = 0;
    for (size_t i = 0; i < sweep->len; i++)
        points += series_is_measured(&((const struct trial *)sweep->pdata[i])->series[solution]);
    return points;
}

Test(schedule, ten_percent_is_told_apart_through_twice_as_much_noise)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        AUTO(simulation)
        simulation = {.models = {{.seconds = 0.03, .exponent = 1}, {.seconds = 0.033, .exponent = 1}},
                      .noise = 0.2,
                      .rng = {seed}};
        simulate(&simulation, 0);
        cr_assert_eq(second_against_first(trial_at_largest(&simulation, 0)), COMPARISON_SLOWER, "seed %d",
                     (int)seed);
        cr_assert_eq(second_against_first(trial_set_worst(&simulation.set, 0)), COMPARISON_SLOWER, "seed %d",
                     (int)seed);
    }
}

Test(schedule, equal_programs_are_seldom_told_apart)
{
    int mistakes = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        const struct model model = {.seconds = 0.03, .exponent = 1};
        AUTO(simulation) simulation = {.models = {model, model}, .noise = 0.2, .rng = {seed}};
        simulate(&simulation, 0);
        const enum speed_comparison comparison = second_against_first(trial_at_largest(&simulation, 0));
        mistakes += comparison == COMPARISON_FASTER || comparison == COMPARISON_SLOWER;
    }
    cr_assert_leq(mistakes, 1);
}

Test(schedule, it_stops_on_what_is_settled)
{
    AUTO(simulation)
    simulation = {.models = {{.seconds = 0.01, .exponent = 1}, {.seconds = 0.03, .exponent = 1}}};
    simulate(&simulation, 600);
    cr_assert_lt(simulation.now, 5);
}

Test(schedule, seconds_is_a_bound_when_nothing_can_be_settled)
{
    const struct model model = {.seconds = 0.2, .exponent = 1};
    AUTO(simulation) simulation = {.models = {model, model}, .noise = 1, .rng = {1}};
    simulate(&simulation, 10);
    cr_assert(8 < simulation.now && simulation.now < 10.4, "it took %g s", simulation.now);
}

Test(schedule, the_worst_family_is_found_when_few_can_reach_the_largest_size)
{
    AUTO(simulation)
    simulation = {.models = {{.seconds = 0.3, .exponent = 1, .weak_family = 27, .penalty = 3},
                             {.seconds = 0.5, .exponent = 1, .weak_family = 19, .penalty = 2}},
                  .noise = 0.1,
                  .rng = {1}};
    simulate(&simulation, 20);
    cr_assert_eq(trial_set_worst(&simulation.set, 0), trial_at_largest(&simulation, 27));
    cr_assert_eq(trial_set_worst(&simulation.set, 1), trial_at_largest(&simulation, 19));
    cr_assert_geq(points_on_curve(&simulation, 0), 4);
}

Test(schedule, a_solution_that_is_slow_everywhere_gets_its_curve_and_leaves_the_time_to_the_others)
{
    AUTO(simulation)
    simulation = {.models = {{.seconds = 0.03, .exponent = 1}, {.seconds = 9, .exponent = 2}}};
    simulate(&simulation, 0);
    cr_assert_eq(simulation.timeouts, 1);
    cr_assert_geq(points_on_curve(&simulation, 1), 4);
    for (unsigned family = 0; family < FAMILIES; family++)
        cr_assert(series_is_measured(&trial_at_largest(&simulation, family)->series[0]), "family %u", family);
    cr_assert_lt(simulation.now, 6);
}

Test(schedule, a_time_out_on_one_family_leaves_the_others_to_be_timed)
{
    AUTO(simulation)
    simulation = {.models = {{.seconds = 0.03, .exponent = 1},
                             {.seconds = 0.02, .exponent = 1, .weak_family = 3, .penalty = 200}}};
    simulate(&simulation, 0);
    cr_assert_eq(trial_set_worst(&simulation.set, 1), trial_at_largest(&simulation, 3));
    cr_assert(series_is_measured(&trial_at_largest(&simulation, FAMILIES - 1)->series[1]));
    cr_assert_geq(points_on_curve(&simulation, 1), 4);
}
