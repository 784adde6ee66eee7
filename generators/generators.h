/* Seeded families of inputs for any format. The first is always `random`. */
#pragma once

#include "harness/problem/family.h"

/* Adds those that make sense for the format. */
void format_add_families(const struct format *format, struct families *families);

enumerator format_enumerate;
