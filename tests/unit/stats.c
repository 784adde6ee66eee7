#include "bench/ranking.h"
#include "bench/trial.h"
#include "harness/base/power_law.h"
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
    static const struct {
        size_t count;
        struct estimate median;
    } known[] = {
        {.count = 6, .median = {.value = 3.5, .low = 1, .high = 6}},
        {.count = 9, .median = {.value = 5, .low = 2, .high = 8}},
        {.count = 20, .median = {.value = 10.5, .low = 6, .high = 15}},
        {.count = 100, .median = {.value = 50.5, .low = 40, .high = 61}},
        {.count = 1000, .median = {.value = 500.5, .low = 469, .high = 532}},
    };
    for (size_t i = 0; i < COUNT(known); i++) {
        const struct estimate found = median_of_first(known[i].count);
        const struct estimate wanted = known[i].median;
        cr_assert(found.value == wanted.value && found.low == wanted.low && found.high == wanted.high,
                  "%zu: %g, %g to %g", known[i].count, found.value, found.low, found.high);
    }
}

Test(stats, few_samples_get_an_interval_wider_than_their_range)
{
    const struct estimate found = stats_median((double[]){4, 2, 3}, 3);
    cr_assert(found.value == 3 && found.low == 1 && found.high == 8);
}

Test(stats, one_sample_shows_only_a_gross_difference)
{
    cr_assert_eq(stats_conclude(stats_median((double[]){1.4}, 1), 0.03), COMPARISON_INCONCLUSIVE);
    cr_assert_eq(stats_conclude(stats_median((double[]){1.0}, 1), 0.03), COMPARISON_INCONCLUSIVE);
    cr_assert_eq(stats_conclude(stats_median((double[]){4.0}, 1), 0.03), COMPARISON_FASTER);
}

Test(stats, a_strict_interval_needs_ten_samples)
{
    double values[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
    cr_assert(isinf(stats_strict_median(values, 9).high));
    const struct estimate found = stats_strict_median(values, 10);
    cr_assert(found.low == 1 && found.high == 10);
}

Test(stats, one_run_shows_only_a_difference_of_more_than_twofold)
{
    cr_assert_eq(stats_conclude(stats_median((double[]){1.8}, 1), 0.03), COMPARISON_INCONCLUSIVE);
    cr_assert_eq(stats_conclude(stats_median((double[]){2.2}, 1), 0.03), COMPARISON_FASTER);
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
    const struct fit exact = power_law_fit((double[]){2, 4, 8}, (double[]){48, 768, 12288}, 3);
    cr_assert(fabs(exact.exponent - 4) < 1e-9 && fabs(exact.r_squared - 1) < 1e-9);
    const struct fit bent = power_law_fit((double[]){1, 2, 4}, (double[]){1, 1, 4}, 3);
    cr_assert(fabs(bent.exponent - 1) < 1e-9 && fabs(bent.r_squared - 0.75) < 1e-9);
    cr_assert(fabs(power_law_between(2, 48, 8, 12288) - 4) < 1e-9);
}

Test(stats, paired_ratios_see_through_drift_and_spikes)
{
    struct trial *trial = trial_new(NULL, 1, 2);
    struct series *slow = &trial->series[0];
    struct series *fast = &trial->series[1];
    for (uint64_t round = 0; round < 200; round++) {
        const double drift = 1 + (double)round / 50;
        series_add(fast, (struct timing_sample){.round = round, .real = drift * (round % 28 == 0 ? 30 : 1)});
        if (round % 4 == 0)
            series_add(slow, (struct timing_sample){.round = round, .real = 1.02 * drift});
    }
    const struct estimate speedup = series_speedup(fast, slow, REAL_TIME);
    cr_assert(fabs(speedup.low - 1.02) < 1e-9 && fabs(speedup.high - 1.02) < 1e-9);
    cr_assert(fabs(series_speedup(slow, fast, REAL_TIME).value - 1 / 1.02) < 1e-9);
    trial_free(trial);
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

static void add_row(GPtrArray *timings, const char *family, int64_t size, double time)
{
    struct timing *row = g_new(struct timing, 1);
    *row = (struct timing){.problem = g_strdup("p"),
                           .label = g_strdup("p"),
                           .family = g_strdup(family),
                           .size = size,
                           .is_process = true,
                           .real_time.value = time};
    g_ptr_array_add(timings, row);
}

Test(stats, growth_is_that_of_the_worst_family_and_leaves_out_the_start_up)
{
    g_autoptr(GPtrArray) timings = timings_new();
    for (int64_t size = 1; size <= 64; size *= 2) {
        add_row(timings, "easy", size, 40e6 + 1e6 * (double)size);
        add_row(timings, "hard", size, 40e6 + 1000 * pow((double)size, 4));
    }
    g_autoptr(GPtrArray) rankings = rankings_of(timings);
    const struct ranking *ranking = rankings->pdata[0];
    const struct ranking_entry *entry = ranking->entries->pdata[0];
    cr_assert_str_eq(entry->worst->family, "hard");
    cr_assert(entry->has_growth && fabs(entry->growth.exponent - 4) < 0.01);
}

/* The rows of its corner, joined by slashes; or "none". */
static void assert_grid(const char *input, const char *wanted)
{
    g_autoptr(GString) text = g_string_new(input);
    struct grid *grid = grid_find(text);
    g_autofree char *found = grid ? words_join(grid->corner, "/") : g_strdup("none");
    cr_assert_str_eq(found, wanted, "%s gave %s", input, found);
    grid_free(grid);
}

Test(stats, a_grid_is_found_only_where_the_header_gives_its_sides)
{
    assert_grid("3\nCCP\nCCP\nPPC\n", "CCP/CCP/PPC");
    assert_grid("1\r\n3 4\r\nS..#\r\n.#..\r\n...E\r\n2 2\r\n", "S..#/.#../...E");
    assert_grid("3 3\n0 0 90\n10 20 30 \n90 90 90", "009/123/999");
    assert_grid("4\n123\n456\n789\n111\n", "none");
    assert_grid("4\n123 1 1\n356 1 0\n327 2 0\n489 0 1\n", "none");
    assert_grid("3\n1 2 3\n", "none");
    assert_grid("", "none");
}
