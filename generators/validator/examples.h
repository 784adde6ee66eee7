/* Inputs made from the model's examples, for conditions that no rule captures. Both return whether `trace`
 * holds a valid input. */
#pragma once

#include "generators/validator/model.h"

/* Makes a few changes to an example. */
bool examples_vary(struct model *model, uint64_t seed, struct trace *trace);

/* Reaches a size by reading the examples' elements over and over. That meets any conditions which keep within
 * one line or one test case. */
bool examples_repeat(struct model *model, int64_t size, uint64_t seed, struct trace *trace);
