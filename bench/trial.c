#include "bench/trial.h"

#include "harness/support/clock.h"
#include "harness/support/interrupt.h"

static bool takes_part(const struct trial *trial, size_t contender)
{
    return trial->series[contender].period > 0 &&
           (contender == trial->count || !result_failed(&trial->results[contender]));
}

static bool lacks_turns(const struct trial *trial, size_t least_turns)
{
    for (size_t i = 0; i <= trial->count; i++)
        if (takes_part(trial, i) && trial->series[i].count < least_turns)
            return true;
    return false;
}

bool trial_run(struct trial *trial, size_t least_turns, trial_turn *take, void *context)
{
    size_t order[MAX_SOLUTIONS + 1];
    for (size_t i = 0; i <= trial->count; i++)
        order[i] = i;
    struct rng rng = rng_stream(trial->plan.seed, trial->passes);
    least_turns *= trial->passes + 1;
    const double deadline = clock_now() + trial->seconds;
    for (; clock_now() < deadline || lacks_turns(trial, least_turns); trial->rounds++) {
        rng_shuffle(&rng, order, trial->count + 1, sizeof *order);
        for (size_t i = 0; i <= trial->count; i++) {
            struct series *series = &trial->series[order[i]];
            struct sample sample = {.round = trial->rounds};
            if (!takes_part(trial, order[i]) || sample.round % series->period != 0)
                continue;
            if (!take(context, order[i], &sample) || interrupted())
                return interrupted();
            LIST_PUSH(series, sample);
        }
    }
    trial->passes++;
    return true;
}

static struct estimate median_of(const struct series *series, bool of_cpu)
{
    const double least = 1e-12; /* a clock may not have moved */
    double *values = g_malloc0_n(series->count, sizeof *values);
    for (size_t i = 0; i < series->count; i++)
        values[i] = MAX(of_cpu ? series->items[i].cpu : series->items[i].wall, least);
    const struct estimate median = stats_median(values, series->count);
    free(values);
    return median;
}

struct estimate series_wall(const struct series *series)
{
    return median_of(series, false);
}

double series_cpu(const struct series *series)
{
    return median_of(series, true).value;
}

struct estimate series_speedup(const struct series *series, const struct series *baseline)
{
    double *ratios = g_malloc0_n(series->count, sizeof *ratios);
    size_t count = 0;
    for (size_t i = 0, j = 0; i < series->count; i++) {
        while (j + 1 < baseline->count && baseline->items[j].round < series->items[i].round)
            j++;
        if (baseline->items[j].round == series->items[i].round)
            ratios[count++] = baseline->items[j].wall / series->items[i].wall;
    }
    const struct estimate speedup = stats_median(ratios, count);
    free(ratios);
    return speedup;
}

void trial_free(struct trial *trial)
{
    for (size_t i = 0; i <= trial->count; i++)
        free(trial->series[i].items);
}
