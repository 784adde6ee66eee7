/* The rules of a repeat whose elements are points: convex, and no_three_in_line. */
#pragma once

#include "harness/base/plane.h"
#include "harness/inputs/format/values.h"

/* What is wrong with the point, or NULL. `earlier` has x and y of each point before it, and those are right.
 */
const char *geometry_find_fault(unsigned flags, const struct values *earlier, struct point point);

/* Whether generators can find so many such points in a square with this side. */
bool geometry_has_room(unsigned flags, int64_t count, int64_t side);
