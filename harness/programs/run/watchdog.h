/* When a case that is still running has to be ended. */
#pragma once

#include "harness/base/linux/process.h"
#include "harness/programs/run/outcome.h"

/* How many times as much wall time a program gets while it only lacks a core. */
enum { BUSY_MACHINE_FACTOR = 10 };

/* AC while the case may go on, and otherwise MLE or TLE. `usage` counts from the start of the case. */
enum verdict watchdog_verdict(struct limits limits, struct usage usage, double wall_seconds);

/* Wall time, less the time for which this process was stopped, as by Ctrl-Z. It takes any long gap
 * between two readings for such a stop, so read it several times a second. */
struct stopwatch {
    double seconds, last_reading;
};

struct stopwatch stopwatch_start(void);
double stopwatch_read(struct stopwatch *stopwatch);
