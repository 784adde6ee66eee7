#include "harness/validator/outline.h"

static bool is_terminator(const struct outline *outline, const struct trace *trace,
                          const struct choice *choice)
{
    const struct fresh_rule *rule = &outline->fresh[choice->site];
    if (choice_kind(trace, choice) != SITE_WORD)
        return choice->value == rule->stop_value;
    return (size_t)choice->value == strlen(rule->stop_word) &&
           memcmp(choice_letters(trace, choice), rule->stop_word, (size_t)choice->value) == 0;
}

void outline_measure(const struct outline *outline, const struct trace *trace,
                     int64_t extents[MAX_SITES][DIMENSION_KINDS])
{
    int64_t reads[MAX_SITES] = {0};
    for (size_t i = 0; i < trace_length(trace); i++) {
        const struct choice *choice = choice_at(trace, i);
        int64_t *own = extents[choice->site];
        const enum dimension_kind kind =
            choice_kind(trace, choice) == SITE_WORD ? DIMENSION_LENGTH : DIMENSION_COUNT;
        own[kind] = MAX(own[kind], choice->value);
        /* The last read of a loop is its terminator, and does not count. */
        own[DIMENSION_LOOP] = MAX(own[DIMENSION_LOOP], reads[choice->site]);
        reads[choice->site] = is_terminator(outline, trace, choice) ? 0 : reads[choice->site] + 1;
    }
}

static int64_t largest_magnitude(const struct outline *outline, const struct trace *trace)
{
    wide_int largest = 0;
    for (size_t i = 0; i < trace_length(trace); i++) {
        const struct choice *choice = choice_at(trace, i);
        if (choice_kind(trace, choice) == SITE_INTEGER)
            largest = MAX(largest, MAX(choice->value, -(wide_int)choice->value));
    }
    return range_clamp(outline->sizes, largest);
}

int64_t outline_size_of(const struct outline *outline, const struct trace *trace)
{
    if (outline->is_by_magnitude)
        return largest_magnitude(outline, trace);
    int64_t extents[MAX_SITES][DIMENSION_KINDS] = {0};
    outline_measure(outline, trace, extents);
    int64_t size = outline->sizes.low;
    for (size_t site = 0; site < trace->site_count; site++)
        for (enum dimension_kind kind = 0; kind < DIMENSION_KINDS; kind++)
            if (outline_has(outline, site, kind))
                size = MAX(size, extents[site][kind]);
    return size;
}
