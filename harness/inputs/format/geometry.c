#include "harness/inputs/format/geometry.h"

#include "harness/base/hash.h"
#include "harness/base/primes.h"

static const char repeats[] = "repeats an earlier point";

static struct point point_at(const struct values *points, size_t index)
{
    return (struct point){points->items[2 * index], points->items[2 * index + 1]};
}

/* The points so far are a convex polygon. It stays one if the new point lies beyond its closing edge, and on
 * the inner side of the two edges beside that. */
static const char *fault_of_corner(const struct values *corners, struct point point)
{
    const size_t count = corners->count / 2;
    const struct point first = point_at(corners, 0);
    const struct point last = point_at(corners, count - 1);
    if (count == 1)
        return point.x == first.x && point.y == first.y ? repeats : NULL;
    if (plane_turn(point_at(corners, count - 2), last, point) <= 0 || plane_turn(last, point, first) <= 0 ||
        plane_turn(point, first, point_at(corners, 1)) <= 0)
        return "is no corner of a strictly convex polygon that goes counter-clockwise";
    return NULL;
}

/* The same for equal slopes, and seldom for others. */
static uint64_t key_of_slope(struct point a, struct point b)
{
    if (a.x == b.x || a.y == b.y)
        return a.x == b.x;
    const double slope = (double)((long double)(b.y - a.y) / (long double)(b.x - a.x));
    uint64_t key;
    memcpy(&key, &slope, sizeof key);
    return key;
}

static bool is_in_line_with_earlier(const struct values *points, size_t index, struct point point)
{
    for (size_t i = 0; i < index; i++)
        if (plane_turn(point_at(points, i), point_at(points, index), point) == 0)
            return true;
    return false;
}

static const char *fault_of_line(const struct values *points, struct point point)
{
    _Static_assert(MAX_POINTS_NOT_IN_LINE == 5000, "the message below says it");
    if (points->count / 2 == MAX_POINTS_NOT_IN_LINE)
        return "is past the limit of 5000 points for no_three_in_line";
    const char *fault = NULL;
    struct set slopes = {0};
    for (size_t i = 0; i < points->count / 2 && !fault; i++) {
        const struct point other = point_at(points, i);
        if (other.x == point.x && other.y == point.y)
            fault = repeats;
        else if (!set_add(&slopes, key_of_slope(point, other)) && is_in_line_with_earlier(points, i, point))
            fault = "is in line with two earlier points";
    }
    set_free(&slopes);
    return fault;
}

const char *geometry_find_fault(unsigned flags, const struct values *earlier, struct point point)
{
    const struct range plane = {-MAX_COORDINATE, MAX_COORDINATE};
    if (!range_holds(plane, point.x) || !range_holds(plane, point.y))
        return "has a coordinate past the limit of 4e18";
    if (earlier->count == 0)
        return NULL;
    return flags & FLAG_CONVEX ? fault_of_corner(earlier, point) : fault_of_line(earlier, point);
}

bool geometry_has_room(unsigned flags, int64_t count, int64_t side)
{
    if (flags & FLAG_CONVEX)
        return count <= MAX_INPUT_VALUES && plane_side_for_convex(count) <= side;
    return count <= MAX_POINTS_NOT_IN_LINE &&
           count <= prime_up_to(MIN(side, 2 * (int64_t)MAX_POINTS_NOT_IN_LINE) + 1);
}
