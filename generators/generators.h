/* Seeded families of inputs. Each function adds its families; the first is always `random`. */
#pragma once

#include "harness/problem/family.h"

void baseball_add_families(struct families *families);
void candy_add_families(struct families *families);

/* Adds those that make sense for the format. */
void format_add_families(const struct format *format, struct families *families);

enumerator format_enumerate;
