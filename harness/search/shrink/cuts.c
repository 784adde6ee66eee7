#include "harness/search/shrink/cuts.h"

#include "harness/inputs/choices/span.h"

/* In a large input, runs of one length are tried at only some places; the rest wait for a smaller input. */
enum { MOST_PLACES = 64, EVERY_PLACE_UP_TO = 256, CHOICES_PER_SCALE = 100000 };

/* A cut never moves its own count, which comes before all that it counts. */
struct cutter {
    struct editor *editor;
    size_t position;
    int guess;
    struct span span;
};

static int64_t most_to_cut(const struct cutter *cutter)
{
    return cutter->span.length - cutter->span.least;
}

static bool may_cut(const struct cutter *cutter, int64_t length)
{
    return length <= most_to_cut(cutter) && shrinker_may_go_on(cutter->editor->shrinker);
}

static bool try_cut(struct cutter *cutter, struct cut cut)
{
    span_cut(&cutter->span, cut, &cutter->editor->choices);
    const bool is_kept = editor_try(cutter->editor);
    if (is_kept)
        span_find(&cutter->span, &cutter->editor->choices, cutter->position, cutter->guess);
    return is_kept;
}

static bool try_run(struct cutter *cutter, int64_t from, int64_t length)
{
    struct cut cut = {.length = length, .from = from, .from_column = from, .follows = true};
    if (try_cut(cutter, cut))
        return true;
    cut.follows = false;
    return (cutter->span.labels->len > 0 || span_has_list(&cutter->span, LIST_EDGES)) && try_cut(cutter, cut);
}

static int64_t misses_allowed(const struct cutter *cutter)
{
    const int64_t affordable = CHOICES_PER_SCALE / (int64_t)choices_length(&cutter->editor->choices);
    if (cutter->span.length <= EVERY_PLACE_UP_TO && affordable > 0)
        return INT64_MAX;
    return MIN(affordable, MOST_PLACES);
}

static void cut_ends(struct cutter *cutter)
{
    FOR_EACH_SCALE (length, most_to_cut(cutter))
        while (may_cut(cutter, length))
            if (!try_run(cutter, cutter->span.length - length, length) && !try_run(cutter, 0, length))
                break;
}

static void cut_runs(struct cutter *cutter)
{
    FOR_EACH_SCALE (length, most_to_cut(cutter)) {
        int64_t misses = 0;
        for (int64_t end = cutter->span.length;
             end > 0 && misses < misses_allowed(cutter) && may_cut(cutter, length); end -= length) {
            end = MIN(end, cutter->span.length);
            misses = try_run(cutter, MAX(end - length, 0), length) ? 0 : misses + 1;
        }
    }
}

/* Tries runs of rows with runs of columns, from the far corner, until one is kept. */
static bool cut_square_once(struct cutter *cutter, int64_t length)
{
    int64_t misses = 0;
    for (int64_t row = cutter->span.length; row > 0; row -= length) {
        for (int64_t column = cutter->span.length; column > 0; column -= length) {
            if (misses++ == misses_allowed(cutter) || !may_cut(cutter, length))
                return false;
            const struct cut cut = {.length = length,
                                    .from = MAX(row - length, 0),
                                    .from_column = MAX(column - length, 0),
                                    .follows = true};
            if (try_cut(cutter, cut))
                return true;
        }
    }
    return false;
}

static void cut_square(struct cutter *cutter)
{
    if (!span_has_list(&cutter->span, LIST_ROWS) || !span_has_list(&cutter->span, LIST_COLUMNS))
        return;
    FOR_EACH_SCALE (length, cutter->span.length / 2)
        while (cut_square_once(cutter, length))
            continue;
}

static void each_span(struct editor *editor, void (*visit)(struct cutter *cutter))
{
    struct cutter cutter = {.editor = editor, .span = span_new()};
    for (; editor_may_edit(editor, cutter.position); cutter.position++) {
        for (cutter.guess = 0; cutter.position < choices_length(&editor->choices); cutter.guess++) {
            const struct choice *count = choice_at(&editor->choices, cutter.position);
            if (cutter.guess >= count->guesses || count->value <= count->range.low)
                break;
            if (span_find(&cutter.span, &editor->choices, cutter.position, cutter.guess))
                visit(&cutter);
        }
    }
    span_free(&cutter.span);
}

void cuts_at_ends(struct editor *editor)
{
    each_span(editor, cut_ends);
}

void cuts_in_runs(struct editor *editor)
{
    each_span(editor, cut_runs);
}

void cuts_in_squares(struct editor *editor)
{
    each_span(editor, cut_square);
}
