#include "bench/ranking.h"
#include "bench/trial.h"
#include "reports/units.h"
#include "tests/support/shell.h"

#include <math.h>

UNIT_SUITE(stats);

static struct estimate median_of_first(size_t count)
{
    double values[1000];
    for (size_t i = 0; i < count; i++)
        values[i] = (double)(count - i);
    return stats_median(values, count);
}

/* The ranks are those of the published tables of the sign test. */
Test(stats, the_interval_of_a_median_has_the_tabled_ranks)
{
    static const double known[][4] = {
        {6, 3.5, 1, 6}, {9, 5, 2, 8}, {20, 10.5, 6, 15}, {100, 50.5, 40, 61}, {1000, 500.5, 469, 532}};
    for (size_t i = 0; i < COUNT(known); i++) {
        const struct estimate found = median_of_first((size_t)known[i][0]);
        cr_assert(found.value == known[i][1] && found.low == known[i][2] && found.high == known[i][3],
                  "%g: %g, %g to %g", known[i][0], found.value, found.low, found.high);
    }
}

Test(stats, few_samples_get_an_interval_wider_than_their_range)
{
    const struct estimate found = stats_median((double[]){4, 2, 3}, 3);
    cr_assert(found.value == 3 && found.low == 1 && found.high == 8);
}

Test(stats, a_conclusion_needs_both_an_effect_and_certainty)
{
    cr_assert_eq(stats_conclude((struct estimate){1.02, 1.015, 1.025}, 0.01), COMPARISON_FASTER);
    cr_assert_eq(stats_conclude((struct estimate){0.98, 0.975, 0.985}, 0.01), COMPARISON_SLOWER);
    cr_assert_eq(stats_conclude((struct estimate){1.004, 1.003, 1.005}, 0.01), COMPARISON_SAME);
    cr_assert_eq(stats_conclude((struct estimate){1.2, 0.9, 1.5}, 0.01), COMPARISON_INCONCLUSIVE);
    cr_assert_eq(stats_conclude((struct estimate){1, 0.95, 1.05}, 0.01), COMPARISON_INCONCLUSIVE);
}

Test(stats, a_fit_finds_the_exponent_and_admits_a_bend)
{
    const struct fit exact = stats_fit_power((double[]){2, 4, 8}, (double[]){48, 768, 12288}, 3);
    cr_assert(fabs(exact.exponent - 4) < 1e-9 && fabs(exact.r_squared - 1) < 1e-9);
    const struct fit bent = stats_fit_power((double[]){1, 2, 4}, (double[]){1, 1, 4}, 3);
    cr_assert(fabs(bent.exponent - 1) < 1e-9 && fabs(bent.r_squared - 0.75) < 1e-9);
}

Test(stats, paired_ratios_see_through_drift_and_spikes)
{
    struct series slow = {0};
    struct series fast = {0};
    for (uint64_t round = 0; round < 200; round++) {
        const double mood = 1 + (double)round / 50;
        LIST_PUSH(&fast, (struct sample){round, mood * (round % 28 == 0 ? 30 : 1), 0});
        if (round % 4 == 0)
            LIST_PUSH(&slow, (struct sample){round, 1.02 * mood, 0});
    }
    const struct estimate speedup = series_speedup(&fast, &slow);
    cr_assert(fabs(speedup.low - 1.02) < 1e-9 && fabs(speedup.high - 1.02) < 1e-9);
    cr_assert(fabs(series_speedup(&slow, &fast).value - 1 / 1.02) < 1e-9);
    free(slow.items);
    free(fast.items);
}

static void assert_figure(struct figure figure, const char *wanted)
{
    cr_assert_str_eq(figure.text, wanted);
}

Test(stats, figures_are_rounded_for_people)
{
    assert_figure(figure_time(23), "23.0 ns");
    assert_figure(figure_time(999.7), "1.00 µs");
    assert_figure(figure_time(17240000), "17.2 ms");
    assert_figure(figure_ratio(60149), "60,100×");
    assert_figure(figure_ratio(1.0204), "1.020×");
    assert_figure(figure_count(262140), "262,140");
}

Test(stats, the_growth_of_a_process_leaves_out_its_start_up)
{
    struct timings timings = {0};
    for (int64_t size = 1; size <= 64; size *= 2) {
        LIST_PUSH(&timings, (struct timing){.problem = g_strdup("p"),
                                            .label = g_strdup("p"),
                                            .family = g_strdup("p"),
                                            .size = size,
                                            .is_process = true,
                                            .real_time = {40e6 + 1000 * pow((double)size, 4)}});
    }
    struct rankings rankings = rankings_of(&timings);
    const struct standing *standing = rankings.items[0].items;
    cr_assert(standing->has_growth && fabs(standing->growth.exponent - 4) < 0.01);
    rankings_free(&rankings);
    timings_free(&timings);
}
