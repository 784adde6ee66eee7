#include "harness/programs/run/watchdog.h"

#include "harness/base/clock.h"

#define LONGEST_GAP_SECONDS 0.25

enum verdict watchdog_verdict(struct limits limits, struct usage usage, double wall_seconds)
{
    if (usage.resident_bytes > limits.bytes)
        return VERDICT_MLE;
    double wall_limit = 2 * limits.seconds + 1;
    if (usage.is_runnable) /* a program that only lacks a core is not to blame */
        wall_limit *= BUSY_MACHINE_FACTOR;
    if (usage.cpu_seconds > limits.seconds || wall_seconds > wall_limit)
        return VERDICT_TLE;
    return VERDICT_AC;
}

struct stopwatch stopwatch_start(void)
{
    return (struct stopwatch){.last_reading = clock_now()};
}

double stopwatch_read(struct stopwatch *stopwatch)
{
    const double now = clock_now();
    stopwatch->seconds += MIN(now - stopwatch->last_reading, LONGEST_GAP_SECONDS);
    stopwatch->last_reading = now;
    return stopwatch->seconds;
}
