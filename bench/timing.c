#include "bench/timing.h"

#include <assert.h>
#include <math.h>

static void timing_free(void *pointer)
{
    struct timing *timing = pointer;
    g_free(timing->name);
    g_free(timing->problem);
    g_free(timing->solution);
    g_free(timing->label);
    g_free(timing->family);
    g_free(timing->saved);
    g_free(timing->peer);
    grid_free(timing->grid);
    g_free(timing);
}

GPtrArray *timings_new(void)
{
    return g_ptr_array_new_with_free_func(timing_free);
}

void timing_fill_timeout(struct timing *timing)
{
    const double limit = timing->time_limit;
    timing->is_timeout = true;
    timing->uses_cpu_time = true;
    timing->real_time = (struct estimate){.value = limit, .low = limit, .high = limit};
    timing->cpu_time = timing->real_time;
    timing->speedup.comparison = COMPARISON_SLOWER;
}

struct estimate timing_time(const struct timing *timing)
{
    return timing->uses_cpu_time ? timing->cpu_time : timing->real_time;
}

double timing_floor(const struct timing *timing)
{
    return timing->uses_cpu_time ? timing->floor_cpu_time : timing->floor_time;
}

bool timings_share_input(const struct timing *a, const struct timing *b)
{
    return a->size == b->size && g_str_equal(a->family, b->family);
}

/* What `a` records about `b`, or NULL. */
static const struct speedup *recorded_speedup(const struct timing *a, const struct timing *b)
{
    if (b->speedup.comparison == COMPARISON_BASELINE)
        return &a->speedup;
    if (a->peer && g_str_equal(a->peer, b->label))
        return &a->peer_speedup;
    return NULL;
}

static struct speedup reversed(struct speedup speedup)
{
    speedup.ratio = stats_invert(speedup.ratio);
    if (speedup.comparison == COMPARISON_FASTER)
        speedup.comparison = COMPARISON_SLOWER;
    else if (speedup.comparison == COMPARISON_SLOWER)
        speedup.comparison = COMPARISON_FASTER;
    return speedup;
}

bool timings_paired(const struct timing *a, const struct timing *b, struct speedup *speedup)
{
    assert(timings_share_input(a, b));
    if (a->is_timeout || b->is_timeout)
        return false;
    const struct speedup *forward = recorded_speedup(a, b);
    const struct speedup *backward = recorded_speedup(b, a);
    if (forward)
        *speedup = *forward;
    else if (backward)
        *speedup = reversed(*backward);
    return forward || backward;
}

static const struct timing *find_counterpart(const GPtrArray *timings, const struct timing *timing)
{
    for (size_t i = 0; i < timings->len; i++) {
        const struct timing *other = timings->pdata[i];
        if (other->is_process == timing->is_process && g_str_equal(other->name, timing->name))
            return other;
    }
    return NULL;
}

static struct change change_between(const struct timing *before, const struct timing *after, double threshold)
{
    struct change change = {.before = before, .after = after, .kind = CHANGE_REMOVED};
    if (!after)
        return change;
    change.percent = 100 * (after->real_time.value / before->real_time.value - 1);
    if (fabs(change.percent) <= threshold)
        change.kind = CHANGE_SAME;
    else if (after->real_time.low > before->real_time.high)
        change.kind = CHANGE_SLOWER;
    else if (after->real_time.high < before->real_time.low)
        change.kind = CHANGE_FASTER;
    else
        change.kind = CHANGE_NOISE;
    return change;
}

GArray *timings_compare(const GPtrArray *before, const GPtrArray *after, double threshold_percent)
{
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(struct change));
    for (size_t i = 0; i < before->len; i++) {
        const struct timing *old = before->pdata[i];
        const struct change change = change_between(old, find_counterpart(after, old), threshold_percent);
        if (!old->is_climbed) /* its input differs from run to run */
            g_array_append_val(changes, change);
    }
    for (size_t i = 0; i < after->len; i++) {
        const struct change added = {.after = after->pdata[i], .kind = CHANGE_ADDED};
        if (!added.after->is_climbed && !find_counterpart(before, added.after))
            g_array_append_val(changes, added);
    }
    return changes;
}
