/* Every file in solvers/, as the build found them. scripts/registry.sh writes the definition. */
#pragma once

#include "harness/problem/variant.h"
#include "harness/support/memory.h"

void registry_add_all(struct variants *variants);
