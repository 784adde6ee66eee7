/* When a trial of processes has had rounds enough. */
#pragma once

#include "bench/trial_set.h"

/* The questions are how each solution stands to the baseline, and how the fastest stands to the next. Returns
 * the solutions that are part of one that is still open. */
solution_mask solutions_in_open_questions(const struct trial_set *set, const struct trial *trial);
