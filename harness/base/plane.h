/* What those who check points and those who make them must agree on. */
#pragma once

#include "harness/base/base.h"

/* Within this distance of the axes, arithmetic on points is exact. */
#define MAX_COORDINATE INT64_C(4000000000000000000)

struct point {
    int64_t x, y;
};

/* Positive if the way from a through b to c turns left, and 0 if the three are in line. */
static inline wide_int plane_turn(struct point a, struct point b, struct point c)
{
    return (wide_int)(b.x - a.x) * (c.y - a.y) - (wide_int)(b.y - a.y) * (c.x - a.x);
}

/* The side of a square that holds a strictly convex polygon with so many corners. That polygon's edges are
 * the shortest steps of different directions, each in its four rotations. */
int64_t plane_side_for_convex(int64_t corners);
