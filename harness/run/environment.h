/* The environment variables that programs and compilers get. */
#pragma once

#include "harness/support/words.h"

/* Adds a fixed locale, and the harness's own variables, to a list of NAME=value. Left out are the names that
 * the list has already, and those that change how a runtime behaves or what it prints: no judge sets them. */
void environment_inherit(GPtrArray *environment);
