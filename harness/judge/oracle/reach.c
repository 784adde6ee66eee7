#include "harness/judge/oracle/reach.h"

#include <math.h>

enum { TINY = 8 }; /* no axis explains anything up to here */

static const double least_noise_seconds = 0.01;

/* Measuring */

static void reach_out(double *axis, double value)
{
    *axis = fmax(*axis, value);
}

/* The whole part of the number that the word is, with no sign; or -1 if it is none. */
static double magnitude_of(const char *word, const char *end)
{
    enum { MOST_DIGITS = 19 };
    const char *digits = word + (*word == '-');
    const char *at = digits;
    double value = 0;
    for (; at < end && at - digits < MOST_DIGITS && g_ascii_isdigit(*at); at++)
        value = 10 * value + (*at - '0');
    return at > digits && (at == end || *at == '.') ? value : -1;
}

struct extent extent_of(const GString *text, int64_t size)
{
    struct extent extent = {.along[AXIS_SIZE] = (double)size};
    size_t words = 0;
    for (const char *at = text->str, *end = at + text->len; at < end; at++) {
        const char *word = at;
        while (at < end && *at != ' ' && *at != '\n')
            at++;
        extent.along[AXIS_LINES] += *at == '\n';
        if (at == word)
            continue;
        const double magnitude = magnitude_of(word, at);
        if (magnitude < 0)
            reach_out(&extent.along[AXIS_LONGEST_WORD], (double)(at - word));
        else
            reach_out(&extent.along[AXIS_LARGEST_NUMBER], magnitude);
        if (words < HEADING_AXES && extent.along[AXIS_LINES] - (*at == '\n') == 0)
            reach_out(&extent.along[AXIS_HEADING + words], magnitude);
        words++;
    }
    extent.along[AXIS_WORDS] = (double)words;
    return extent;
}

/* Foretelling */

/* From where on an axis the slow input counts. Between an answer and giving up, a wide gap is bisected. */
static double onset(const struct slow_input *slow, enum axis axis, double cleared)
{
    const double value = slow->extent.along[axis];
    if (slow->was_answered)
        return value;
    return value <= 1.25 * cleared ? cleared + 1 : fmax(sqrt(fmax(cleared, 1) * value), TINY + 1);
}

/* The least that the extent should take, as the time grows at least in step with the axes that explain the
 * slow input. It is -1 if none does. */
static double foretell_by_axes(const struct reach *reach, const struct slow_input *slow,
                               const struct extent *extent)
{
    const struct extent *cleared = slow->was_answered ? &reach->quick : &reach->answered;
    double growth = INFINITY;
    for (enum axis axis = 0; axis < AXES; axis++) {
        if (slow->extent.along[axis] <= fmax(1.03 * cleared->along[axis], TINY))
            continue;
        if (extent->along[axis] < onset(slow, axis, cleared->along[axis]))
            return 0;
        growth = fmin(growth, extent->along[axis] / slow->extent.along[axis]);
    }
    return isinf(growth) ? -1 : slow->seconds * fmax(growth, 1);
}

static bool covers(const struct extent *extent, const struct extent *other, double share)
{
    for (enum axis axis = 0; axis < AXES; axis++)
        if (extent->along[axis] < share * other->along[axis])
            return false;
    return true;
}

struct forecast {
    double seconds;
    bool needs_support; /* from a slow input of one more family */
};

static struct forecast foretell(const struct reach *reach, const struct slow_input *slow,
                                const struct extent *extent, const struct family *family)
{
    const bool is_own = slow->family == family;
    const bool is_others_hack = !is_own && slow->family && slow->family->is_hack;
    if (slow->seconds == 0 || (is_others_hack && !(family && family->is_hack)))
        return (struct forecast){0}; /* a hack may hit the oracle too, which says nothing of usual inputs */
    const double seconds = foretell_by_axes(reach, slow, extent);
    if (seconds >= 0)
        return (struct forecast){.seconds = seconds, .needs_support = is_others_hack};
    const bool counts = is_own ? covers(extent, &slow->extent, 0.5)
                               : slow->extent.along[AXIS_SIZE] > TINY && covers(extent, &slow->extent, 0.9);
    return (struct forecast){.seconds = counts ? slow->seconds : 0, .needs_support = !is_own};
}

bool reach_allows(const struct reach *reach, const struct extent *extent, const struct family *family,
                  double seconds)
{
    const struct slow_input *unsupported = NULL;
    for (size_t i = 0; i < MIN(reach->slow_count, MOST_SLOW_INPUTS); i++) {
        const struct slow_input *slow = &reach->slow[i];
        const struct forecast forecast = foretell(reach, slow, extent, family);
        if (forecast.seconds <= seconds)
            continue;
        if (!forecast.needs_support || (unsupported && unsupported->family != slow->family))
            return false;
        unsupported = slow;
    }
    return true;
}

/* Learning */

static void add_slow(struct reach *reach, const struct extent *extent, const struct family *family,
                     double seconds, bool was_answered)
{
    struct slow_input *slow = &reach->slow[reach->slow_count++ % MOST_SLOW_INPUTS];
    slow->seconds = 0;
    slow->extent = *extent;
    slow->family = family;
    slow->was_answered = was_answered;
    slow->seconds = seconds;
}

void reach_record_giving_up(struct reach *reach, const struct extent *extent, const struct family *family,
                            double seconds)
{
    add_slow(reach, extent, family, seconds, false);
}

/* A slow answer may have been chance, or a runtime that was warming up. */
static void forget_disproved(struct reach *reach, const struct extent *extent, double seconds)
{
    for (size_t i = 0; i < MIN(reach->slow_count, MOST_SLOW_INPUTS); i++) {
        struct slow_input *slow = &reach->slow[i];
        if (slow->was_answered && foretell_by_axes(reach, slow, extent) > 2 * seconds)
            slow->seconds = 0;
    }
}

void reach_record_answer(struct reach *reach, const struct extent *extent, const struct family *family,
                         double seconds)
{
    if (reach->start_up_seconds == 0 || seconds < reach->start_up_seconds)
        reach->start_up_seconds = fmax(seconds, 1e-6);
    const double work = seconds - reach->start_up_seconds;
    const bool is_quick = work < least_noise_seconds + reach->start_up_seconds;
    forget_disproved(reach, extent, work);
    if (!is_quick && reach_allows(reach, extent, family, work / 1.5))
        add_slow(reach, extent, family, work, true);
    for (enum axis axis = 0; axis < AXES; axis++) {
        reach_out(&reach->answered.along[axis], extent->along[axis]);
        if (is_quick)
            reach_out(&reach->quick.along[axis], extent->along[axis]);
    }
}
