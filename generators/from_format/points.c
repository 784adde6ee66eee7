/* Elements of several numbers, such as points or pairs: those with a shape, and those that must be distinct.
 *
 * Where there are many to choose from, one that came before is simply drawn again. Where the sequence takes
 * most of them, that would never find the last few. So they are all listed, and some are picked. */
#include "generators/from_format/generator.h"

#include "harness/inputs/format/conditions.h"
#include "harness/inputs/format/geometry.h"

enum { MOST_COORDINATES = 16, ROOMY_SHARE = 4, STEPS_PER_POINT = 16, SPARE_STEPS = 1000 };

struct listing {
    struct walk *walk;
    const struct item *numbers[MOST_COORDINATES];
    size_t width;
    int64_t point[MOST_COORDINATES];
    struct values points; /* `width` values for each */
    size_t most_points;
    int64_t steps_left;
};

/* False if an element holds more than numbers and fixed words. */
static bool find_numbers(struct listing *listing, const struct item *body)
{
    for (const struct item *item = body; item; item = item->next) {
        if (item->kind == ITEM_NEWLINE || item->kind == ITEM_LITERAL || item_takes_no_input(item))
            continue;
        if (item->kind != ITEM_NUMBER || item_is_pick(item) || listing->width == MOST_COORDINATES)
            return false;
        listing->numbers[listing->width++] = item;
    }
    return listing->width > 0;
}

/* Lists the points that share the coordinates before `at`. False if there are too many. */
static bool list_from(struct listing *listing, size_t at)
{
    if (at == listing->width) {
        memcpy(values_extend(&listing->points, at), listing->point, at * sizeof *listing->point);
        return listing->points.count <= listing->most_points * listing->width;
    }
    struct walk *walk = listing->walk;
    const struct item *number = listing->numbers[at];
    struct range range;
    if (!walk_range(walk, number, &range))
        return true;
    const wide_int choices = (wide_int)range.high - range.low + 1;
    if (choices > listing->steps_left)
        return false;
    listing->steps_left -= (int64_t)choices;
    for (int64_t i = 0; i < choices; i++) {
        listing->point[at] = range.low + i;
        if (number->name != NO_NAME)
            walk->names[number->name] = range.low + i;
        if (conditions_hold(walk->format, number, walk->names, range.low + i) && !list_from(listing, at + 1))
            return false;
    }
    return true;
}

static bool pick(struct generator *generator, const struct item *sequence, const struct listing *listing,
                 size_t count)
{
    const size_t listed = listing->points.count / listing->width;
    if (listed < count)
        return fail(generator->walk.error, "there are not %zu distinct elements, but only %zu", count,
                    listed);
    g_autofree int64_t *picked = g_new(int64_t, count);
    const struct array_bounds places = {count, {0, (int64_t)listed - 1}, ARRAY_DISTINCT};
    fill_array(NULL, generator_spread(generator, sequence), places, picked, &generator->rng);
    for (size_t at = 0; at < listing->width; at++) {
        int64_t *coordinates = generator_plan(generator, listing->numbers[at], count, false);
        for (size_t i = 0; i < count; i++)
            coordinates[i] = listing->points.items[(size_t)picked[i] * listing->width + at];
    }
    return true;
}

bool points_plan(struct generator *generator, const struct item *sequence, size_t count)
{
    struct listing listing = {.walk = &generator->walk,
                              .most_points = MIN(ROOMY_SHARE * count, MAX_INPUT_VALUES / 2),
                              .steps_left = STEPS_PER_POINT * (int64_t)count + SPARE_STEPS};
    if (sequence->sequence.index != NO_NAME || !find_numbers(&listing, sequence->sequence.body))
        return true;
    const bool is_roomy = !list_from(&listing, 0);
    const bool ok = is_roomy || pick(generator, sequence, &listing, count);
    generator->walk.steps += (int64_t)(listing.points.count / listing.width);
    values_free(&listing.points);
    return ok;
}

/* Shapes */

static bool find_box(struct generator *generator, const struct item *sequence, size_t count, struct box *box)
{
    const struct item *x = sequence->sequence.body;
    if (item_varies_in(x, sequence) || item_varies_in(x->next, sequence) ||
        !walk_range(&generator->walk, x, &box->x) || !walk_range(&generator->walk, x->next, &box->y))
        return false;
    struct box narrow = {generator_within_size(generator, x, box->x),
                         generator_within_size(generator, x->next, box->y)};
    if (generator->recipe.pattern == PATTERN_TINY)
        narrow =
            (struct box){fill_small_range(box->x, (int64_t)count), fill_small_range(box->y, (int64_t)count)};
    const unsigned flags = sequence->sequence.flags & FLAGS_OF_POINTS;
    if (!flags || geometry_has_room(flags, (int64_t)count, box_side(narrow)))
        *box = narrow;
    return true;
}

/* A few points with no three in line are left to chance, so that they follow the family's pattern. */
static point_shape *shape_for(const struct generator *generator, const struct item *sequence, size_t count)
{
    const unsigned flags = sequence->sequence.flags;
    if (flags & FLAG_CONVEX)
        return shape_convex;
    if (flags & FLAG_NO_THREE_IN_LINE)
        return count >= LEAST_ROOM || generator->attempt % 2 == 1 ? shape_no_three_in_line : NULL;
    return generator_aim(generator)->points && count_points(sequence) > 0 ? generator->recipe.points : NULL;
}

bool points_plan_shape(struct generator *generator, const struct item *sequence, size_t count)
{
    point_shape *shape = shape_for(generator, sequence, count);
    struct box box;
    if (!shape || !find_box(generator, sequence, count, &box))
        return false;
    const size_t per_element = MAX(count_points(sequence), 1);
    g_autofree struct point *points = g_new(struct point, count * per_element);
    shape(points, count * per_element, box, &generator->rng);
    const struct item *x = sequence->sequence.body;
    for (size_t at = 0; at < per_element; at++, x = x->next->next) {
        int64_t *xs = generator_plan(generator, x, count, false);
        int64_t *ys = generator_plan(generator, x->next, count, false);
        for (size_t i = 0; i < count; i++) {
            xs[i] = points[i * per_element + at].x;
            ys[i] = points[i * per_element + at].y;
        }
    }
    return true;
}
