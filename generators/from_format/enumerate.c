/* Lists every input of a format, like an odometer: each choice in a walk is one wheel. A walk that breaks
 * a rule ends early, and so turns a wheel further left, which skips all that shares its beginning. */
#include "generators/generators.h"

#include "harness/format/walk.h"
#include "harness/support/interrupt.h"

#include <inttypes.h>

/* More than this would not end in a day. */
static const double too_many = 2e10;

enum { MOST_DEAD_ENDS = 20 * 1000 * 1000 };

struct odometer {
    struct walk walk;
    struct enumeration *state;
    size_t wheel;
    size_t shaping; /* the wheels up to the last that has a say in the size */
    double combinations;
};

static int64_t choose(struct walk *walk, struct range range)
{
    struct odometer *odometer = (struct odometer *)walk;
    struct enumeration *state = odometer->state;
    if (range.low >= range.high)
        return range.low;
    if (odometer->wheel == state->choices.count) {
        values_push(&state->choices, range.low);
        values_push(&state->ceilings, range.high);
    }
    odometer->combinations *= (double)range.high - (double)range.low + 1;
    return state->choices.items[odometer->wheel++];
}

/* Narrows the range of a dimension, or of any number in a format that has none, to the current size. */
static int64_t choose_within_size(struct walk *walk, const struct item *item, struct range range)
{
    struct odometer *odometer = (struct odometer *)walk;
    const wide_int size = (wide_int)odometer->state->sizes.low * power_of_ten(item->digits);
    if ((item->is_dimension && !item->edges_of) || !walk->format->has_dimensions)
        range = (struct range){range_clamp(range, -size), range_clamp(range, size)};
    const int64_t value = choose(walk, range);
    if (item->is_used || item->is_dimension || !walk->format->has_dimensions ||
        (item->kind != ITEM_NUMBER && item_is_open(item)))
        odometer->shaping = odometer->wheel;
    return value;
}

static bool next_number(struct walk *walk, const struct item *item, struct range range, int64_t *value)
{
    *value = choose_within_size(walk, item, range);
    return true;
}

static bool next_word(struct walk *walk, const struct item *item, struct range length)
{
    for (int64_t left = choose_within_size(walk, item, length); left > 0; left--)
        values_push(walk->values, choose(walk, (struct range){0, (int64_t)item->letter_count - 1}));
    return true;
}

static bool next_sequence(struct walk *walk, struct sequence *sequence)
{
    const int64_t count = choose_within_size(walk, sequence->item, sequence->count);
    while (sequence->index < count)
        if (!walk_element(walk, sequence))
            return false;
    return true;
}

static bool next_either(struct walk *walk, const struct item *item)
{
    struct odometer *odometer = (struct odometer *)walk;
    const int64_t branch = choose(walk, (struct range){0, (int64_t)item->branch_count - 1});
    odometer->shaping = odometer->wheel;
    return walk_branch(walk, item, (size_t)branch);
}

/* Returns false once every wheel has gone all the way round. */
static bool turn(struct enumeration *state)
{
    size_t count = state->choices.count;
    while (count > 0 && state->choices.items[count - 1] == state->ceilings.items[count - 1])
        count--;
    state->choices.count = state->ceilings.count = count;
    if (count > 0)
        state->choices.items[count - 1]++;
    return count > 0;
}

enum check_result format_enumerate(const struct format *format, struct enumeration *enumeration,
                                   struct values *values, struct error *error)
{
    static const struct source source = {next_number, next_word, next_sequence, next_either, NULL};
    struct odometer odometer;
    odometer.state = enumeration;
    for (int dead_ends = 0; dead_ends < MOST_DEAD_ENDS && !interrupted(); dead_ends++) {
        if (enumeration->has_begun && !turn(enumeration)) {
            if (enumeration->sizes.low == enumeration->sizes.high)
                return CHECK_NO;
            enumeration->sizes.low++;
        }
        enumeration->has_begun = true;
        odometer.wheel = odometer.shaping = 0;
        odometer.combinations = 1;
        const bool is_valid = walk_format(&odometer.walk, format, &source, values, error);
        if (odometer.combinations > too_many && !enumeration->is_bounded)
            break;
        /* Smaller inputs had their turn at their own size. Only a format with no dimensions has none at 0. */
        const int64_t size = MAX(odometer.walk.size, !format->has_dimensions);
        if (is_valid && size == enumeration->sizes.low)
            return CHECK_YES;
        if (is_valid) /* so no turn of the later wheels could give the right size */
            enumeration->choices.count = enumeration->ceilings.count = odometer.shaping;
    }
    error_set(error,
              "there are too many inputs of size %" PRId64 " to try them all; ask for a smaller size%s",
              enumeration->sizes.low,
              enumeration->is_bounded ? "" : ", or bound the search with --cases or --seconds");
    return CHECK_ERROR;
}
