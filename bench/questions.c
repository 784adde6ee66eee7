#include "bench/questions.h"

enum {
    LEAST_ROUNDS = 3,   /* for any conclusion */
    STEADY_ROUNDS = 10, /* for the time of a solution that has no other to be compared with */
    MOST_ROUNDS = 5000,
};

/* A ratio beyond this needs no fine statistics. Still, turns go on until they have cost `worth_saving`
 * seconds, for the sake of the figures. */
static const double far_apart = 1.5, worth_saving = 1;

static bool pair_is_settled(const struct trial_set *set, const struct series *a, const struct series *b)
{
    g_autoptr(GArray) ratios = series_ratios(a, b, set->clock);
    if (ratios->len < LEAST_ROUNDS)
        return false;
    double *values = &g_array_index(ratios, double, 0);
    if (stats_conclude(stats_strict_median(values, ratios->len), set->least_effect) !=
        COMPARISON_INCONCLUSIVE)
        return true;
    const struct estimate ratio = stats_median(values, ratios->len);
    const bool is_obvious = ratio.low > far_apart || ratio.high < 1 / far_apart;
    return is_obvious && series_total_seconds(a) + series_total_seconds(b) >= worth_saving;
}

static bool time_is_settled(const struct series *series)
{
    const size_t turns = series->samples->len;
    return turns >= STEADY_ROUNDS || (turns >= LEAST_ROUNDS && series_total_seconds(series) >= worth_saving);
}

static solution_mask pair_if_open(const struct trial_set *set, const struct trial *trial, size_t a, size_t b)
{
    const bool is_open = a != b && !pair_is_settled(set, &trial->series[a], &trial->series[b]);
    return is_open ? solution_bit(a) | solution_bit(b) : 0;
}

solution_mask solutions_in_open_questions(const struct trial_set *set, const struct trial *trial)
{
    const solution_mask right = trial_set_measured(set, trial) & ~set->too_slow;
    if (!right || trial->rounds >= MOST_ROUNDS)
        return 0;
    const size_t baseline = trial_set_baseline(set, trial);
    if (right == solution_bit(baseline))
        return time_is_settled(&trial->series[baseline]) ? 0 : right;
    const size_t fastest = trial_set_fastest(set, trial, right);
    const size_t next = trial_set_fastest(set, trial, right & ~solution_bit(fastest));
    solution_mask open = pair_if_open(set, trial, fastest, next);
    for (size_t i = 0; i < set->solutions; i++)
        if (right & solution_bit(i))
            open |= pair_if_open(set, trial, baseline, i);
    return open;
}
