#include "bench/ranking.h"

#include "harness/support/words.h"

/* A process's least time is taken for its start-up. Only times this far above that count. */
static const double clear_of_start_up = 1.2;

static bool same_solution(const struct timing *a, const struct timing *b)
{
    return g_str_equal(a->label, b->label) && g_str_equal(a->problem, b->problem);
}

bool ranking_sweeps(const struct ranking *ranking, const struct standing *standing,
                    const struct timing *timing)
{
    return same_solution(timing, standing->worst) && g_str_equal(timing->family, ranking->sweep);
}

static void enter(struct ranking *ranking, const struct timing *timing)
{
    for (size_t i = 0; i < ranking->count; i++) {
        struct standing *standing = &ranking->items[i];
        if (!same_solution(standing->worst, timing))
            continue;
        if (timing->real_time.value > standing->worst->real_time.value)
            standing->worst = timing;
        return;
    }
    LIST_PUSH(ranking, (struct standing){.worst = timing});
}

/* Every solution has the same rows, so the first one's speak for all. */
static void choose_sweep(struct ranking *ranking)
{
    const struct timings *timings = ranking->timings;
    const struct timing *first = ranking->items[0].worst;
    for (const struct timing *row = timings->items; row < timings->items + timings->count; row++) {
        if (!same_solution(row, first) || row->size != ranking->size)
            continue;
        ranking->families++;
        size_t sizes = 0;
        for (size_t i = 0; i < timings->count; i++)
            sizes += same_solution(&timings->items[i], first) &&
                     g_str_equal(timings->items[i].family, row->family);
        if (sizes > ranking->sweep_sizes) {
            ranking->sweep_sizes = sizes;
            ranking->sweep = row->family;
        }
    }
}

/* Rows come in order of size. */
static void fit_growth(const struct ranking *ranking, struct standing *standing)
{
    const struct timings *timings = ranking->timings;
    double *sizes = g_malloc0_n(timings->count, sizeof *sizes);
    double *times = g_malloc0_n(timings->count, sizeof *times);
    size_t count = 0;
    double start_up = 0;
    for (const struct timing *row = timings->items; row < timings->items + timings->count; row++) {
        if (!ranking_sweeps(ranking, standing, row) || (double)row->size <= (count ? sizes[count - 1] : 0))
            continue;
        if (row->is_process && (start_up == 0 || row->real_time.value < start_up))
            start_up = row->real_time.value;
        sizes[count] = (double)row->size;
        times[count] = row->real_time.value - start_up;
        count = row->real_time.value > clear_of_start_up * start_up ? count + 1 : 0;
    }
    standing->has_growth = count >= LEAST_GROWTH_POINTS;
    if (standing->has_growth) {
        const size_t first = MIN(count / 2, count - LEAST_GROWTH_POINTS);
        standing->growth = stats_fit_power(sizes + first, times + first, count - first);
        standing->growth_from = (int64_t)MIN(sizes[first], 9e18);
    }
    free(sizes);
    free(times);
}

static struct ranking rank(const struct timings *timings, const struct timing *first)
{
    struct ranking ranking = {.timings = timings, .problem = first->problem};
    const struct timing *const end = timings->items + timings->count;
    const struct timing *largest = first;
    for (const struct timing *row = first; row < end; row++)
        if (g_str_equal(row->problem, ranking.problem) && row->size > largest->size)
            largest = row;
    ranking.size = largest->size;
    ranking.sweep = largest->family;
    enter(&ranking, largest);
    for (const struct timing *row = largest; row < end; row++)
        if (g_str_equal(row->problem, ranking.problem) && row->size == ranking.size)
            enter(&ranking, row);
    choose_sweep(&ranking);
    for (size_t i = 0; i < ranking.count; i++)
        fit_growth(&ranking, &ranking.items[i]);
    return ranking;
}

struct rankings rankings_of(const struct timings *timings)
{
    struct rankings rankings = {0};
    for (size_t i = 0; i < timings->count; i++) {
        size_t seen = 0;
        while (seen < rankings.count && !g_str_equal(rankings.items[seen].problem, timings->items[i].problem))
            seen++;
        if (seen == rankings.count)
            LIST_PUSH(&rankings, rank(timings, &timings->items[i]));
    }
    return rankings;
}

void rankings_free(struct rankings *rankings)
{
    for (size_t i = 0; i < rankings->count; i++)
        free(rankings->items[i].items);
    free(rankings->items);
    *rankings = (struct rankings){0};
}
