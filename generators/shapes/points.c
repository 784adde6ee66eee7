/* Points on which geometry is degenerate, or floating point is wrong. Each shape is built in a square that
 * has a corner at the origin, and then moved into the box. */
#include "generators/shapes/fill.h"

#include "harness/base/primes.h"

#include <glib.h>
#include <math.h>

static struct range within_plane(struct range range)
{
    const struct range plane = {-MAX_COORDINATE, MAX_COORDINATE};
    return (struct range){range_clamp(plane, range.low), range_clamp(plane, range.high)};
}

int64_t box_side(struct box box)
{
    const struct range x = within_plane(box.x);
    const struct range y = within_plane(box.y);
    return MIN(x.high - x.low, y.high - y.low);
}

/* By quarter turns about the origin. */
static struct point rotated(struct point point, uint64_t turns)
{
    for (turns %= 4; turns > 0; turns--)
        point = (struct point){-point.y, point.x};
    return point;
}

static int64_t draw_shift(struct range room, struct range taken, struct rng *rng)
{
    const int64_t slack = (room.high - room.low) - (taken.high - taken.low);
    return room.low + rng_in(rng, (struct range){0, MAX(slack, 0)});
}

/* Turns the points by chance, and moves them to anywhere in the box. */
static void place(struct point *points, size_t count, struct box box, struct rng *rng)
{
    const uint64_t turns = rng_below(rng, 4);
    struct box taken = {{INT64_MAX, INT64_MIN}, {INT64_MAX, INT64_MIN}};
    for (size_t i = 0; i < count; i++) {
        const struct point point = points[i] = rotated(points[i], turns);
        taken = (struct box){{MIN(taken.x.low, point.x), MAX(taken.x.high, point.x)},
                             {MIN(taken.y.low, point.y), MAX(taken.y.high, point.y)}};
    }
    const int64_t left = draw_shift(within_plane(box.x), taken.x, rng);
    const int64_t bottom = draw_shift(within_plane(box.y), taken.y, rng);
    for (size_t i = 0; i < count; i++)
        points[i] = (struct point){range_clamp(box.x, (wide_int)points[i].x - taken.x.low + left),
                                   range_clamp(box.y, (wide_int)points[i].y - taken.y.low + bottom)};
}

/* Numbers from 0 to `most`, which are distinct if they can be. The caller frees them. */
static int64_t *draw_places(size_t count, int64_t most, unsigned rules, struct rng *rng)
{
    int64_t *places = g_new(int64_t, count);
    const struct array_bounds bounds = {
        count, {0, most}, rules | ((uint64_t)most >= count - 1 ? ARRAY_DISTINCT : 0)};
    fill_array(NULL, (struct spread){PATTERN_UNIFORM, 0}, bounds, places, rng);
    return places;
}

/* Lines */

void shape_in_line(struct point *points, size_t count, struct box box, struct rng *rng)
{
    const int64_t side = box_side(box);
    const int64_t run = rng_skewed(rng, (struct range){1, MAX(side / (int64_t)count, 1)});
    const int64_t rise = rng_one_in(rng, 3) ? 0 : rng_in(rng, (struct range){-run, run});
    g_autofree int64_t *steps = draw_places(count, side / run, 0, rng);
    for (size_t i = 0; i < count; i++)
        points[i] = (struct point){steps[i] * run, steps[i] * rise};
    place(points, count, box, rng);
    if (rng_one_in(rng, 2)) {
        struct point *stray = &points[rng_below(rng, count)];
        stray->x = rng_in(rng, box.x);
        stray->y = rng_in(rng, box.y);
    }
}

/* The steps (run, run - 1) and (1, 1) span an area of 1. */
void shape_nearly_in_line(struct point *points, size_t count, struct box box, struct rng *rng)
{
    const int64_t run = MAX((box_side(box) - 1) / (int64_t)MAX(count - 1, 1), 1);
    for (size_t i = 0; i < count; i++) {
        const int64_t aside = (int64_t)rng_below(rng, 2);
        points[i] = (struct point){(int64_t)i * run + aside, (int64_t)i * (run - 1) + aside};
    }
    rng_shuffle(rng, points, count, sizeof *points);
    place(points, count, box, rng);
}

/* On a parabola modulo a prime, as a line meets that in two points at most. */
void shape_no_three_in_line(struct point *points, size_t count, struct box box, struct rng *rng)
{
    const uint64_t prime = (uint64_t)MAX(prime_up_to(box_side(box) + 1), 2);
    const uint64_t a = 1 + rng_below(rng, prime - 1);
    const uint64_t b = rng_below(rng, prime);
    g_autofree int64_t *xs = draw_places(count, (int64_t)prime - 1, 0, rng);
    for (size_t i = 0; i < count; i++) {
        const uint64_t x = (uint64_t)xs[i];
        points[i] =
            (struct point){xs[i], (int64_t)multiply_modulo(multiply_modulo(a, x, prime) + b, x, prime)};
    }
    place(points, count, box, rng);
}

/* Circles */

/* Counter-clockwise, and rounded. For any t, (1 - t^2, 2t) / (1 + t^2) is on the unit circle. */
static void fill_near_circle(struct point *points, size_t count, int64_t radius, struct rng *rng)
{
    const int64_t quarter = 1 << 28;
    g_autofree int64_t *places = draw_places(count, 4 * quarter - 1, ARRAY_SORTED, rng);
    for (size_t i = 0; i < count; i++) {
        const wide_int t = places[i] % quarter;
        const wide_int one = (wide_int)quarter * quarter;
        const struct point point = {(int64_t)(radius * (one - t * t) / (one + t * t)),
                                    (int64_t)(2 * t * quarter * radius / (one + t * t))};
        points[i] = rotated(point, (uint64_t)(places[i] / quarter));
    }
}

/* Each has a prime as the square of its length. As complex numbers, k of them or their conjugates have 2^k
 * products, all of one length. */
static const struct point gaussian_primes[] = {{2, 1},  {3, 2}, {4, 1},  {5, 2},  {6, 1},  {5, 4},
                                               {7, 2},  {6, 5}, {8, 3},  {8, 5},  {9, 4},  {10, 1},
                                               {10, 3}, {8, 7}, {11, 4}, {10, 7}, {11, 6}, {13, 2}};

static struct point product_of(size_t factors, uint64_t conjugates)
{
    struct point product = {1, 0};
    for (size_t i = 0; i < factors; i++) {
        const struct point by = {gaussian_primes[i].x,
                                 conjugates >> i & 1 ? -gaussian_primes[i].y : gaussian_primes[i].y};
        product = (struct point){product.x * by.x - product.y * by.y, product.x * by.y + product.y * by.x};
    }
    return product;
}

/* The length of such a product, rounded up. */
static int64_t radius_of(size_t factors)
{
    const struct point point = product_of(factors, 0);
    const wide_int square = (wide_int)point.x * point.x + (wide_int)point.y * point.y;
    int64_t radius = (int64_t)(sqrt((double)square) * (1 - 1e-15));
    while ((wide_int)radius * radius < square)
        radius++;
    return radius;
}

void shape_on_circle(struct point *points, size_t count, struct box box, struct rng *rng)
{
    const int64_t radius = box_side(box) / 2;
    size_t factors = 0;
    while (factors < COUNT(gaussian_primes) && radius_of(factors + 1) <= radius)
        factors++;
    if (count <= (size_t)4 << factors) {
        const int64_t scale = radius / radius_of(factors);
        g_autofree int64_t *choices = draw_places(count, ((int64_t)4 << factors) - 1, 0, rng);
        for (size_t i = 0; i < count; i++) {
            const struct point point = product_of(factors, (uint64_t)choices[i] / 4);
            points[i] = rotated((struct point){point.x * scale, point.y * scale}, (uint64_t)choices[i]);
        }
    } else {
        fill_near_circle(points, count, radius, rng);
        rng_shuffle(rng, points, count, sizeof *points);
    }
    place(points, count, box, rng);
}

/* Convex polygons. Each of these fills some corners, counter-clockwise, and returns how many. */

static int compare_points(const void *a, const void *b)
{
    const struct point *left = a;
    const struct point *right = b;
    return left->x != right->x ? (left->x > right->x) - (left->x < right->x)
                               : (left->y > right->y) - (left->y < right->y);
}

/* Andrew's monotone chain. It sorts `points`, and `corners` needs room for twice as many. */
static size_t find_hull(struct point *points, size_t count, struct point *corners)
{
    qsort(points, count, sizeof *points, compare_points);
    size_t found = 0;
    for (size_t half = 0; half < 2; half++) {
        const size_t start = found;
        for (size_t i = 0; i < count; i++) {
            const struct point point = points[half == 0 ? i : count - 1 - i];
            while (found >= start + 2 && plane_turn(corners[found - 2], corners[found - 1], point) <= 0)
                found--;
            corners[found++] = point;
        }
        found--;
    }
    return found;
}

static size_t hull_of_chance(struct point *corners, size_t count, int64_t side, bool is_round,
                             struct rng *rng)
{
    g_autofree struct point *points = g_new(struct point, count);
    if (is_round)
        fill_near_circle(points, count, side / 2, rng);
    for (size_t i = 0; i < count && !is_round; i++) {
        points[i].x = rng_in(rng, (struct range){0, side});
        points[i].y = rng_in(rng, (struct range){0, side});
    }
    return find_hull(points, count, corners);
}

static int compare_directions(const void *a, const void *b)
{
    const wide_int turn =
        plane_turn((struct point){0, 0}, *(const struct point *)a, *(const struct point *)b);
    return (turn < 0) - (turn > 0);
}

static bool are_coprime(int64_t a, int64_t b)
{
    return b == 0 ? a == 1 : are_coprime(b, a % b);
}

/* The polygon of plane_side_for_convex(), as large as the side allows. */
static size_t tightest_polygon(struct point *corners, size_t count, int64_t side)
{
    const size_t quarter = (count + 3) / 4;
    const int64_t scale = MAX(side / plane_side_for_convex((int64_t)count), 1);
    g_autofree struct point *steps = g_new(struct point, quarter);
    size_t found = 0;
    for (int64_t length = 1; found < quarter; length++)
        for (int64_t y = 0; y < length && found < quarter; y++)
            if (are_coprime(length, y))
                steps[found++] = (struct point){(length - y) * scale, y * scale};
    qsort(steps, quarter, sizeof *steps, compare_directions);
    struct point at = {0, 0};
    for (size_t i = 0; i < 4 * quarter; i++) {
        const struct point step = rotated(steps[i % quarter], i / quarter);
        corners[i] = at = (struct point){at.x + step.x, at.y + step.y};
    }
    return 4 * quarter;
}

/* Of a random cloud, of a circle, or else of the polygon with the most corners. */
void shape_convex(struct point *points, size_t count, struct box box, struct rng *rng)
{
    enum { FEW = 8 };
    const int64_t side = box_side(box);
    const size_t tries = 2 * count + FEW;
    g_autofree struct point *corners = g_new(struct point, 2 * tries);
    size_t found = count <= FEW ? hull_of_chance(corners, tries, side, false, rng) : 0;
    if (found < count)
        found = hull_of_chance(corners, tries, side, true, rng);
    if (found < count)
        found = tightest_polygon(corners, count, side);
    g_autofree int64_t *kept = draw_places(count, (int64_t)found - 1, ARRAY_SORTED, rng);
    const size_t first = rng_below(rng, count);
    for (size_t i = 0; i < count; i++)
        points[i] = corners[kept[(first + i) % count]];
    place(points, count, box, rng);
}
