/* Turns trials into rows. Only at the end is it known which solutions are right, and so which is the
 * baseline. */
#include "bench/bench_run.h"

#include <inttypes.h>

GPtrArray *bench_run_labels(const struct bench_run *run)
{
    GPtrArray *labels = words_new();
    for (size_t i = 0; i < run->set.solutions; i++) {
        const char *name = solution_name(run->results[i].solution);
        char *label = g_strdup(name);
        for (int repeat = 2; words_contain(labels, label); repeat++) {
            g_free(label);
            label = g_strdup_printf("%s#%d", name, repeat);
        }
        g_ptr_array_add(labels, label);
    }
    return labels;
}

static struct estimate in_nanoseconds(struct estimate seconds)
{
    return (struct estimate){
        .value = seconds.value * 1e9, .low = seconds.low * 1e9, .high = seconds.high * 1e9};
}

static struct speedup speedup_over(const struct trial_set *set, const struct trial *trial, size_t solution,
                                   size_t other)
{
    if (solution == other)
        return (struct speedup){.ratio = {.value = 1, .low = 1, .high = 1},
                                .comparison = COMPARISON_BASELINE};
    const struct estimate ratio = series_speedup(&trial->series[solution], &trial->series[other], set->clock);
    return (struct speedup){.ratio = ratio, .comparison = stats_conclude(ratio, set->least_effect)};
}

static void add_measurements(const struct trial_set *set, const struct trial *trial, size_t solution,
                             const GPtrArray *labels, struct timing *row)
{
    const struct series *series = &trial->series[solution];
    row->is_checked = trial->is_checked;
    row->real_time = in_nanoseconds(series_time(series, REAL_TIME));
    row->cpu_time = in_nanoseconds(series_time(series, CPU_TIME));
    row->floor_time = in_nanoseconds(series_time(trial_floor(trial), REAL_TIME)).value;
    row->floor_cpu_time = in_nanoseconds(series_time(trial_floor(trial), CPU_TIME)).value;
    row->iterations = series->iterations;
    row->inputs = row->is_process ? MIN(trial->inputs, series->iterations) : trial->inputs;
    row->peak_bytes = series->peak_bytes;
    row->speedup = speedup_over(set, trial, solution, trial_set_baseline(set, trial));

    const solution_mask others = trial_set_measured(set, trial) & ~solution_bit(solution);
    if (others) {
        const size_t peer = trial_set_fastest(set, trial, others);
        row->peer = g_strdup(words_at(labels, peer));
        row->peer_speedup = speedup_over(set, trial, solution, peer);
    }
}

static struct timing *make_row(const struct bench_run *run, const struct trial *trial, size_t solution,
                               const GPtrArray *labels)
{
    const char *problem = run->plan->plan.problem->name;
    const char *label = words_at(labels, solution);
    const char *family = trial->workload->name;
    const struct climbed_input *climbed = trial->workload->climbed;
    struct timing *row = g_new(struct timing, 1);
    *row = (struct timing){
        .name = g_strdup_printf("%s/%s/%s/%" PRId64, problem, label, family, trial->size),
        .problem = g_strdup(problem),
        .solution = g_strdup(solution_name(run->results[solution].solution)),
        .label = g_strdup(label),
        .family = g_strdup(family),
        .size = trial->size,
        .is_given = !trial->workload->family && !climbed,
        .is_climbed = climbed != NULL,
        .gain = climbed && climbed->solution == solution ? climbed->gain : 0,
        .saved = climbed ? g_strdup(climbed->saved) : NULL,
        .is_process = run->plan->as_processes,
        .is_timeout = trial->series[solution].has_timed_out,
        .uses_cpu_time = run->set.clock == CPU_TIME,
        .time_limit = run->results[solution].solution->limits.seconds * 1e9,
    };
    if (row->is_timeout)
        timing_fill_timeout(row);
    else
        add_measurements(&run->set, trial, solution, labels, row);
    if (trial->grid && (trial == trial_set_worst(&run->set, solution) || timing_beats_families(row)))
        row->grid = grid_copy(trial->grid);
    return row;
}

/* By size and then by family. Given inputs come last, in the order in which they were given. */
static int in_order_of_rows(const void *a, const void *b, void *set)
{
    const struct trial *x = *(const struct trial *const *)a;
    const struct trial *y = *(const struct trial *const *)b;
    const int64_t x_size = x->workload->family ? x->size : INT64_MAX;
    const int64_t y_size = y->workload->family ? y->size : INT64_MAX;
    if (x_size != y_size)
        return x_size < y_size ? -1 : 1;
    return (int)trial_set_position(set, x->workload) - (int)trial_set_position(set, y->workload);
}

void bench_run_add_rows(struct bench_run *run, GPtrArray *timings)
{
    struct trial_set *set = &run->set;
    g_autoptr(GPtrArray) labels = bench_run_labels(run);
    g_ptr_array_sort_with_data(set->trials, in_order_of_rows, set);
    for (size_t i = 0; i < set->trials->len; i++) {
        const struct trial *trial = set->trials->pdata[i];
        const bool has_floor =
            series_is_measured(trial_floor(trial)); /* unless its first round was interrupted */
        for (size_t solution = 0; solution < set->solutions; solution++) {
            const struct series *series = &trial->series[solution];
            const bool has_row = series->has_timed_out || (has_floor && series_is_measured(series));
            if (has_row && !(set->wrong & solution_bit(solution)))
                g_ptr_array_add(timings, make_row(run, trial, solution, labels));
        }
    }
}
