/* Decides which processes to time next. A run is dear, so rounds go where a question is open.
 *
 * 1. Compare the solutions on the first family at the full size, and time it at smaller ones.
 * 2. Probe every other family once, at a size at which that is cheap.
 * 3. Take families to the full size, first those that were slowest in the probe.
 * 4. Settle the comparisons on the first family, and on each solution's worst.
 * 5. Time smaller sizes of the worst families, to see how time grows there.
 *
 * Each step has a share of the budget, and what one leaves goes to those that were cut short. */
#pragma once

#include "bench/trial_set.h"

/* What does the running. The tests give it simulated programs and a simulated clock. */
struct round_timer {
    void *context;
    double (*now)(void *context);
    /* Gives each of those solutions a turn in round `trial->rounds`, and notes in the trial and the set what
     * came of it. Returns false to end the timing. */
    bool (*run_round)(void *context, struct trial *trial, solution_mask solutions);
};

/* Ends when all is settled, or before `seconds` have passed; 0 means a default. The bound gives way only to
 * finish a round, and to give one round to the first family and to those that were named, at each full size.
 * Returns false if the timer did. */
bool schedule_rounds(struct trial_set *set, const struct round_timer *timer, double seconds);
