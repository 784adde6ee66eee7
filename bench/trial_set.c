#include "bench/trial_set.h"

#include <assert.h>
#include <math.h>

enum { SWEEP_SPAN = 1000, LEAST_SWEEP_POINTS = 4 };

static void free_trial(void *trial)
{
    trial_free(trial);
}

void trial_set_init(struct trial_set *set)
{
    assert(set->solutions <= 8 * sizeof(solution_mask));
    set->workloads = g_ptr_array_new_with_free_func(g_free);
    set->trials = g_ptr_array_new_with_free_func(free_trial);
}

void trial_set_free(struct trial_set *set)
{
    g_ptr_array_unref(set->trials);
    g_ptr_array_unref(set->workloads);
}

struct trial *trial_set_get(struct trial_set *set, const struct workload *workload, int64_t size)
{
    for (size_t i = 0; i < set->trials->len; i++) {
        struct trial *trial = set->trials->pdata[i];
        if (trial->workload == workload && trial->size == size)
            return trial;
    }
    struct trial *trial = trial_new(workload, size, set->solutions);
    g_ptr_array_add(set->trials, trial);
    return trial;
}

static int64_t largest_size(const struct trial_set *set)
{
    return set->named_size_count > 0 ? set->named_sizes[set->named_size_count - 1] : set->sizes.high;
}

GPtrArray *trial_set_full(struct trial_set *set)
{
    GPtrArray *full = g_ptr_array_new();
    for (size_t i = 0; i < set->workloads->len; i++) {
        const struct workload *workload = set->workloads->pdata[i];
        if (!workload->family) {
            g_ptr_array_add(full, trial_set_get(set, workload, workload->given_size));
            continue;
        }
        g_ptr_array_add(full, trial_set_get(set, workload, largest_size(set)));
        for (size_t j = 0; j + 1 < set->named_size_count; j++)
            g_ptr_array_add(full, trial_set_get(set, workload, set->named_sizes[j]));
    }
    return full;
}

/* The steps on the way to `goal` that are smaller than the top trial. */
static GPtrArray *sweep_towards(struct trial_set *set, const struct trial *top, int64_t goal)
{
    GPtrArray *sweep = g_ptr_array_new();
    const double high = (double)goal;
    const double low = MAX((double)MAX(set->sizes.low, 1), high / SWEEP_SPAN);
    int64_t last = 0;
    for (int step = 0; step < SWEEP_STEPS && low < high; step++) {
        const int64_t size = llround(low * pow(high / low, (double)step / SWEEP_STEPS));
        if (last < size && size < top->size)
            g_ptr_array_add(sweep, trial_set_get(set, top->workload, size));
        last = size;
    }
    return sweep;
}

GPtrArray *trial_set_sweep(struct trial_set *set, const struct trial *top)
{
    if (set->named_size_count > 0 || !top->workload->follows_size)
        return g_ptr_array_new();
    /* All sweeps share their sizes if they can. One that ends at an early time-out needs smaller ones. */
    GPtrArray *sweep = sweep_towards(set, top, set->sizes.high);
    if (sweep->len >= LEAST_SWEEP_POINTS)
        return sweep;
    g_ptr_array_unref(sweep);
    return sweep_towards(set, top, top->size);
}

unsigned trial_set_position(const struct trial_set *set, const struct workload *workload)
{
    unsigned position;
    return g_ptr_array_find(set->workloads, workload, &position) ? position : set->workloads->len;
}

static bool comes_before(const struct trial_set *set, const struct trial *a, const struct trial *b)
{
    if (a->size != b->size)
        return a->size < b->size;
    return trial_set_position(set, a->workload) < trial_set_position(set, b->workload);
}

struct trial *trial_set_worst(const struct trial_set *set, size_t solution)
{
    struct trial *timeout = NULL;
    struct trial *slowest = NULL;
    double slowest_time = 0;
    for (size_t i = 0; i < set->trials->len; i++) {
        struct trial *trial = set->trials->pdata[i];
        const struct series *series = &trial->series[solution];
        if (series->has_timed_out && (!timeout || comes_before(set, trial, timeout)))
            timeout = trial;
        const bool is_largest = !trial->workload->family || trial->size == largest_size(set);
        if (!is_largest || trial->workload->climbed || !series_is_measured(series))
            continue;
        const double time = series_time(series, set->clock).value;
        if (time > slowest_time) {
            slowest = trial;
            slowest_time = time;
        }
    }
    return timeout ? timeout : slowest;
}

solution_mask trial_set_measured(const struct trial_set *set, const struct trial *trial)
{
    solution_mask measured = 0;
    for (size_t i = 0; i < set->solutions; i++)
        if (series_is_measured(&trial->series[i]))
            measured |= solution_bit(i);
    return measured & ~set->wrong;
}

size_t trial_set_baseline(const struct trial_set *set, const struct trial *trial)
{
    const solution_mask measured = trial_set_measured(set, trial);
    const solution_mask right = measured & ~set->too_slow;
    if (!measured)
        return set->solutions;
    return (size_t)__builtin_ctzll(right ? right : measured);
}

size_t trial_set_fastest(const struct trial_set *set, const struct trial *trial, solution_mask among)
{
    size_t fastest = set->solutions;
    double least = INFINITY;
    for (size_t i = 0; i < set->solutions; i++) {
        if (!(among & solution_bit(i)))
            continue;
        const double time = series_time(&trial->series[i], set->clock).value;
        if (time < least) {
            fastest = i;
            least = time;
        }
    }
    return fastest;
}

void trial_set_add_timeout(struct trial_set *set, struct trial *trial, size_t solution)
{
    trial->series[solution].has_timed_out = true;
    set->too_slow |= solution_bit(solution);
}

bool trial_set_has_solutions(const struct trial_set *set)
{
    return (size_t)__builtin_popcountll(set->wrong) < set->solutions;
}
