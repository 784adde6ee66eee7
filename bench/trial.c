#include "bench/trial.h"

#include <assert.h>

struct trial *trial_new(const struct workload *workload, int64_t size, size_t solutions)
{
    struct trial *trial = g_new(struct trial, 1);
    *trial = (struct trial){.workload = workload,
                            .size = size,
                            .solutions = solutions,
                            .series = g_new0(struct series, solutions + 1),
                            .is_checked = true};
    for (size_t i = 0; i <= solutions; i++)
        trial->series[i].samples = g_array_new(FALSE, FALSE, sizeof(struct timing_sample));
    return trial;
}

void trial_free(struct trial *trial)
{
    for (size_t i = 0; i <= trial->solutions; i++)
        g_array_unref(trial->series[i].samples);
    g_free(trial->series);
    grid_free(trial->grid);
    g_free(trial);
}

static const struct timing_sample *sample_at(const struct series *series, size_t index)
{
    return &g_array_index(series->samples, struct timing_sample, index);
}

/* Never 0, though a clock may not have moved. */
static double seconds_of(const struct timing_sample *sample, enum clock_kind clock)
{
    return MAX(clock == CPU_TIME ? sample->cpu : sample->real, 1e-12);
}

void series_add(struct series *series, struct timing_sample sample)
{
    assert(series->samples->len == 0 || sample_at(series, series->samples->len - 1)->round < sample.round);
    g_array_append_val(series->samples, sample);
}

bool series_is_measured(const struct series *series)
{
    return series->samples->len > 0 && !series->has_timed_out;
}

struct estimate series_time(const struct series *series, enum clock_kind clock)
{
    const size_t count = series->samples->len;
    g_autofree double *times = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        times[i] = seconds_of(sample_at(series, i), clock);
    return stats_median(times, count);
}

double series_total_seconds(const struct series *series)
{
    double total = 0;
    for (size_t i = 0; i < series->samples->len; i++)
        total += sample_at(series, i)->real;
    return total;
}

GArray *series_ratios(const struct series *series, const struct series *other, enum clock_kind clock)
{
    GArray *ratios = g_array_new(FALSE, FALSE, sizeof(double));
    size_t i = 0;
    size_t j = 0;
    while (i < series->samples->len && j < other->samples->len) {
        const struct timing_sample *ours = sample_at(series, i);
        const struct timing_sample *theirs = sample_at(other, j);
        if (ours->round == theirs->round) {
            const double ratio = seconds_of(theirs, clock) / seconds_of(ours, clock);
            g_array_append_val(ratios, ratio);
        }
        if (ours->round <= theirs->round)
            i++;
        else
            j++;
    }
    return ratios;
}

struct estimate series_speedup(const struct series *series, const struct series *other, enum clock_kind clock)
{
    g_autoptr(GArray) ratios = series_ratios(series, other, clock);
    if (ratios->len > 0)
        return stats_median(&g_array_index(ratios, double, 0), ratios->len);
    const struct estimate ours = series_time(series, clock);
    const struct estimate theirs = series_time(other, clock);
    return (struct estimate){
        .value = theirs.value / ours.value, .low = theirs.low / ours.high, .high = theirs.high / ours.low};
}
