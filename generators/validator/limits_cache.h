/* learn_limits() runs the validator on its largest inputs, which can take seconds. So its result is cached.
 */
#pragma once

#include "generators/validator/model.h"

/* Stands for the validator, its samples, and this build of gauntlet. */
uint64_t limits_cache_key(const struct model *model);

/* Returns false, and changes nothing, if there is no such entry. */
bool limits_cache_load(uint64_t key, struct outline *outline);

/* If this fails, the limits are only learnt again the next time. */
void limits_cache_store(uint64_t key, const struct outline *outline);
