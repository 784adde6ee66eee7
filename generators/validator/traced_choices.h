/* The choices of an input that a validator reads. An edit is written by running the validator on it. */
#pragma once

#include "generators/validator/model.h"
#include "harness/inputs/choices/choices.h"

/* Fails for a text that the validator would not print as it is spelt. */
bool traced_choices(struct model *model, const GString *text, struct choices *choices);
