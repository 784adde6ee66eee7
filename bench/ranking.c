#include "bench/ranking.h"

/* A process's least time is taken for its start-up. Only times this far above that count towards growth. */
static const double clear_of_start_up = 1.2;

bool ranking_is_headline(const struct ranking *ranking, const struct timing *row)
{
    return row->size == ranking->size || row->is_given || row->is_timeout;
}

const struct timing *ranking_find(const struct ranking *ranking, const char *label, const char *family)
{
    const struct timing *found = NULL;
    for (size_t i = 0; i < ranking->rows->len; i++) {
        const struct timing *row = ranking->rows->pdata[i];
        const bool matches = g_str_equal(row->label, label) && g_str_equal(row->family, family);
        if (matches && ranking_is_headline(ranking, row) && (!found || row->is_timeout))
            found = row;
    }
    return found;
}

/* Headline rows outrank the others, whatever their times; among the others, larger sizes do. */
static bool is_slower(const struct ranking *ranking, const struct timing *a, const struct timing *b)
{
    const bool a_is_headline = ranking_is_headline(ranking, a);
    if (a_is_headline != ranking_is_headline(ranking, b))
        return a_is_headline;
    if (!a_is_headline && a->size != b->size)
        return a->size > b->size;
    return timing_time(a).value > timing_time(b).value;
}

static void find_worst(const struct ranking *ranking, const GPtrArray *own_rows, struct ranking_entry *entry)
{
    const struct timing *timeout = NULL;
    for (size_t i = 0; i < own_rows->len; i++) {
        const struct timing *row = own_rows->pdata[i];
        if (row->is_timeout && (!timeout || row->size < timeout->size))
            timeout = row;
        if (row->gain > 0)
            entry->climbed = row;
        if (!row->is_timeout && !row->is_climbed && (!entry->drawn || is_slower(ranking, row, entry->drawn)))
            entry->drawn = row;
    }
    const bool climb_is_slowest = entry->drawn && entry->climbed && !entry->climbed->is_timeout &&
                                  timing_beats_families(entry->climbed) &&
                                  is_slower(ranking, entry->climbed, entry->drawn);
    entry->slowest = climb_is_slowest ? entry->climbed : entry->drawn;
    entry->worst = timeout ? timeout : entry->slowest;
}

static int by_size(const void *a, const void *b)
{
    const int64_t x = (*(const struct timing *const *)a)->size;
    const int64_t y = (*(const struct timing *const *)b)->size;
    return (x > y) - (x < y);
}

/* A size of 0 has no place on a log scale. */
static GPtrArray *curve_on(const GPtrArray *own_rows, const char *family)
{
    GPtrArray *curve = g_ptr_array_new();
    for (size_t i = 0; i < own_rows->len; i++) {
        const struct timing *row = own_rows->pdata[i];
        if (!row->is_timeout && row->size > 0 && g_str_equal(row->family, family))
            g_ptr_array_add(curve, own_rows->pdata[i]);
    }
    g_ptr_array_sort(curve, by_size);
    return curve;
}

/* The curve on the worst family. If that is too short for a fit, then the longest. */
static GPtrArray *choose_curve(const GPtrArray *own_rows, const struct timing *worst)
{
    GPtrArray *chosen = curve_on(own_rows, worst->family);
    if (chosen->len >= LEAST_GROWTH_POINTS)
        return chosen;
    for (size_t i = 0; i < own_rows->len; i++) {
        const struct timing *row = own_rows->pdata[i];
        g_autoptr(GPtrArray) other = curve_on(own_rows, row->family);
        if (other->len > chosen->len) {
            g_ptr_array_unref(chosen);
            chosen = g_steal_pointer(&other);
        }
    }
    return chosen;
}

static void fit_growth(struct ranking_entry *entry)
{
    double *sizes = g_new(double, entry->curve->len + 1);
    double *times = g_new(double, entry->curve->len + 1);
    size_t count = 0; /* of the points since the last that was lost in the start-up */
    double start_up = 0;
    for (size_t i = 0; i < entry->curve->len; i++) {
        const struct timing *row = entry->curve->pdata[i];
        const double time = timing_time(row).value;
        if (row->is_process && (i == 0 || time < start_up))
            start_up = time;
        if (time <= clear_of_start_up * start_up) {
            count = 0;
        } else if (count == 0 || (double)row->size > 1.000001 * sizes[count - 1]) {
            sizes[count] = (double)row->size;
            times[count] = time - start_up;
            count++;
        }
    }
    entry->has_growth = count >= LEAST_GROWTH_POINTS;
    if (entry->has_growth) {
        const size_t first = MIN(count / 2, count - LEAST_GROWTH_POINTS);
        entry->growth = power_law_fit(sizes + first, times + first, count - first);
        entry->growth_from = (int64_t)sizes[first];
    }
    g_free(sizes);
    g_free(times);
}

static void add_entry(struct ranking *ranking, const char *label)
{
    g_autoptr(GPtrArray) own_rows = g_ptr_array_new();
    for (size_t i = 0; i < ranking->rows->len; i++) {
        const struct timing *row = ranking->rows->pdata[i];
        if (g_str_equal(row->label, label))
            g_ptr_array_add(own_rows, ranking->rows->pdata[i]);
    }
    struct ranking_entry entry = {0};
    find_worst(ranking, own_rows, &entry);
    /* A run that was cut short may have left it without a time that can be set against the others'. */
    if (!entry.worst || !ranking_is_headline(ranking, entry.worst))
        return;
    entry.curve = choose_curve(own_rows, entry.worst->is_climbed && entry.drawn ? entry.drawn : entry.worst);
    fit_growth(&entry);
    g_ptr_array_add(ranking->entries, g_memdup2(&entry, sizeof entry));
}

static void entry_free(void *pointer)
{
    struct ranking_entry *entry = pointer;
    g_ptr_array_unref(entry->curve);
    g_free(entry);
}

static void add_once(GPtrArray *names, char *name)
{
    if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
        g_ptr_array_add(names, name);
}

static unsigned count_probed_only(const struct ranking *ranking)
{
    g_autoptr(GHashTable) probed = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < ranking->rows->len; i++) {
        const struct timing *row = ranking->rows->pdata[i];
        if (!g_ptr_array_find_with_equal_func(ranking->families, row->family, g_str_equal, NULL))
            g_hash_table_add(probed, row->family);
    }
    return g_hash_table_size(probed);
}

static struct ranking *rank(const GPtrArray *timings, const char *problem)
{
    struct ranking *ranking = g_new(struct ranking, 1);
    *ranking = (struct ranking){.problem = problem,
                                .size = -1,
                                .rows = g_ptr_array_new(),
                                .entries = g_ptr_array_new_with_free_func(entry_free),
                                .families = g_ptr_array_new()};
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    for (size_t i = 0; i < timings->len; i++) {
        struct timing *row = timings->pdata[i];
        if (!g_str_equal(row->problem, problem))
            continue;
        g_ptr_array_add(ranking->rows, row);
        add_once(labels, row->label);
        if (!row->is_given && !row->is_timeout)
            ranking->size = MAX(ranking->size, row->size);
    }
    for (size_t i = 0; i < ranking->rows->len; i++) {
        const struct timing *row = ranking->rows->pdata[i];
        if (ranking_is_headline(ranking, row))
            add_once(ranking->families, row->family);
    }
    ranking->probed_only = count_probed_only(ranking);
    for (size_t i = 0; i < labels->len; i++)
        add_entry(ranking, labels->pdata[i]);
    return ranking;
}

static void ranking_free(void *pointer)
{
    struct ranking *ranking = pointer;
    g_ptr_array_unref(ranking->rows);
    g_ptr_array_unref(ranking->entries);
    g_ptr_array_unref(ranking->families);
    g_free(ranking);
}

GPtrArray *rankings_of(const GPtrArray *timings)
{
    g_autoptr(GPtrArray) problems = g_ptr_array_new();
    for (size_t i = 0; i < timings->len; i++) {
        const struct timing *row = timings->pdata[i];
        if (!row->is_timeout)
            add_once(problems, row->problem);
    }
    GPtrArray *rankings = g_ptr_array_new_with_free_func(ranking_free);
    for (size_t i = 0; i < problems->len; i++)
        g_ptr_array_add(rankings, rank(timings, problems->pdata[i]));
    return rankings;
}
