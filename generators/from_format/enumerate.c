/* Lists every input of a format, like an odometer: each choice in a walk is one wheel. A walk that breaks
 * a rule ends early, and so advances a wheel further left, which skips all that shares its beginning. */
#include "generators/generators.h"

#include "harness/base/interrupt.h"
#include "harness/inputs/format/history.h"
#include "harness/inputs/format/letters.h"

#include <inttypes.h>

/* More than this would not end in a day. */
static const double too_many = 2e10;

/* Between two inputs. Where only the first few of a vast number are wanted, a long wait for each is no use.
 */
enum { MOST_DEAD_ENDS = 20 * 1000 * 1000, MOST_DEAD_ENDS_IF_VAST = 2000 };

struct odometer {
    struct enumeration *state;
    size_t wheel;
    size_t sizing_wheels; /* up to the last that has a say in the size */
    double combinations;
};

static int64_t choose(struct odometer *odometer, struct range range)
{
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

/* Skips every input that begins with the same `count` choices. */
static void keep_wheels(struct enumeration *state, size_t count)
{
    state->choices.count = count;
    state->ceilings.count = count;
}

/* Narrows the range of a dimension, or of any number in a format that has none, to the current size. */
static int64_t choose_within_size(struct walk *walk, const struct item *item, struct range range)
{
    struct odometer *odometer = walk->state;
    const struct name *name = name_of(walk->format, item);
    const bool sets_size = item->is_dimension || !walk->format->has_dimensions;
    const wide_int size = (wide_int)odometer->state->sizes.low * power_of_ten(item->digits);
    if (sets_size && !name->edges_of)
        range = (struct range){range_clamp(range, -size), range_clamp(range, size)};
    const int64_t value = choose(odometer, range);
    if (sets_size || name->bounds_others)
        odometer->sizing_wheels = odometer->wheel;
    return value;
}

static bool next_number(struct walk *walk, const struct item *item, struct range range, int64_t *value)
{
    *value = choose_within_size(walk, item, history_narrow(walk, item, range));
    return true;
}

static bool next_word(struct walk *walk, const struct item *item, struct range allowed)
{
    struct odometer *odometer = walk->state;
    const struct range alphabet = {0, item->word.letter_count + item->word.mark_count - 1};
    const int64_t length = choose_within_size(walk, item, allowed);
    const size_t first_wheel = odometer->wheel;
    const size_t start = walk->values->count;
    for (int64_t i = 0; i < length; i++)
        values_push(walk->values, choose(odometer, alphabet));
    int64_t fault;
    if (letters_check(walk, item, walk->values->items + start, length, &fault))
        return true;
    keep_wheels(odometer->state, MIN(first_wheel + (size_t)(fault + 1), odometer->wheel));
    return false;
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
    struct odometer *odometer = walk->state;
    const int64_t branch = choose(odometer, (struct range){0, (int64_t)item->either.branch_count - 1});
    odometer->sizing_wheels = odometer->wheel;
    return walk_branch(walk, item, (size_t)branch);
}

static size_t next_pick(struct walk *walk, const struct item *item, size_t count)
{
    (void)item;
    return (size_t)choose(walk->state, (struct range){0, (int64_t)count - 1});
}

/* Returns false once every wheel has gone all the way round. */
static bool advance(struct enumeration *state)
{
    size_t count = state->choices.count;
    while (count > 0 && state->choices.items[count - 1] == state->ceilings.items[count - 1])
        count--;
    keep_wheels(state, count);
    if (count > 0)
        state->choices.items[count - 1]++;
    return count > 0;
}

enum check_result format_enumerate(const struct format *format, struct enumeration *enumeration,
                                   struct values *values, struct error *error)
{
    static const struct source source = {.number = next_number,
                                         .word = next_word,
                                         .sequence = next_sequence,
                                         .either = next_either,
                                         .pick = next_pick};
    struct odometer odometer;
    struct walk walk = {
        .format = format, .source = &source, .state = &odometer, .values = values, .error = error};
    for (int dead_ends = 0; dead_ends < MOST_DEAD_ENDS && !interrupted(); dead_ends++) {
        if (enumeration->has_begun && !advance(enumeration)) {
            if (enumeration->sizes.low == enumeration->sizes.high)
                return CHECK_NO;
            enumeration->sizes.low++;
        }
        enumeration->has_begun = true;
        odometer = (struct odometer){.state = enumeration, .combinations = 1};
        const bool is_valid = walk_format(&walk);
        if (odometer.combinations > too_many &&
            (!enumeration->is_bounded || dead_ends > MOST_DEAD_ENDS_IF_VAST))
            break;
        if (!is_valid)
            continue;
        /* A smaller input was listed at its own size. In a format with no dimensions, sizes start at 1. */
        const int64_t size = format->has_dimensions ? walk.size : MAX(walk.size, 1);
        if (size == enumeration->sizes.low)
            return CHECK_YES;
        keep_wheels(enumeration, odometer.sizing_wheels);
    }
    error_set(error,
              "there are too many inputs of size %" PRId64 " to try them all; ask for a smaller size%s",
              enumeration->sizes.low,
              enumeration->is_bounded ? "" : ", or bound the search with --cases or --seconds");
    return CHECK_ERROR;
}
