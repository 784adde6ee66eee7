#include "bench/timing.h"

#include "harness/support/words.h"

#include <math.h>

void timings_free(struct timings *timings)
{
    for (size_t i = 0; i < timings->count; i++) {
        const struct timing *timing = &timings->items[i];
        char *const strings[] = {timing->name, timing->problem, timing->solution, timing->family,
                                 timing->label};
        for (size_t j = 0; j < COUNT(strings); j++)
            free(strings[j]);
    }
    free(timings->items);
    *timings = (struct timings){0};
}

static const struct timing *counterpart(const struct timings *timings, const struct timing *timing)
{
    for (size_t i = 0; i < timings->count; i++)
        if (timings->items[i].is_process == timing->is_process &&
            g_str_equal(timings->items[i].name, timing->name))
            return &timings->items[i];
    return NULL;
}

static struct change change_between(const struct timing *before, const struct timing *after, double threshold)
{
    struct change change = {before, after, 0, CHANGE_REMOVED};
    if (!after)
        return change;
    change.percent = 100 * (after->real_time.value / before->real_time.value - 1);
    if (fabs(change.percent) <= threshold)
        change.kind = CHANGE_SAME;
    else if (change.percent > 0)
        change.kind = after->real_time.low > before->real_time.high ? CHANGE_SLOWER : CHANGE_NOISE;
    else
        change.kind = after->real_time.high < before->real_time.low ? CHANGE_FASTER : CHANGE_NOISE;
    return change;
}

void timings_compare(const struct timings *before, const struct timings *after, double threshold_percent,
                     struct changes *changes)
{
    for (size_t i = 0; i < before->count; i++)
        LIST_PUSH(changes, change_between(&before->items[i], counterpart(after, &before->items[i]),
                                          threshold_percent));
    for (size_t i = 0; i < after->count; i++)
        if (!counterpart(before, &after->items[i]))
            LIST_PUSH(changes, (struct change){NULL, &after->items[i], 0, CHANGE_ADDED});
}
