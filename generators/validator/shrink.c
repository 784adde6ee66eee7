/* Shrinks an input as its choices, whichever generator made it. The validator itself puts an edit back into
 * its bounds, so most edits are valid. */
#include "generators/validator/editor.h"
#include "generators/validator/repair.h"
#include "generators/validator/state.h"

enum { EFFORT_PER_STEP = 100, LONG_TRACE = 1000 };

/* What the edit leaves open is as simple as it can be. */
static struct draw_plan plan_for(const struct trace *trace)
{
    enum { READS_TO_SPARE = 16 };
    return (struct draw_plan){.most_reads = trace->choices->len + READS_TO_SPARE};
}

bool editor_try(struct editor *editor, bool may_repair)
{
    enum { REPAIR_ROUNDS = 4, MOST_FAILURES = 2 };
    struct shrinker *shrinker = editor->shrinker;
    struct replayer *replayer = &editor->model->replayer;
    struct trace *edit = editor->edit;
    const struct draw_plan plan = plan_for(editor->best);
    const int64_t effort = replayer->effort;
    replay(replayer, &plan, edit, edit);
    if (may_repair && trace_length(edit) < LONG_TRACE && edit->failures->len <= MOST_FAILURES)
        repair_briefly(editor->model, &plan, 0, REPAIR_ROUNDS, &shrinker->rng, edit);
    shrinker->steps_left -= (replayer->effort - effort) / EFFORT_PER_STEP;

    text_copy(shrinker->candidate.text, edit->text);
    const bool is_kept = trace_is_valid(edit) && shrinker_try(shrinker, FORM_TEXT);
    if (is_kept)
        trace_copy(editor->best, edit);
    else
        trace_copy(edit, editor->best);
    editor->misses = is_kept ? 0 : editor->misses + 1;
    return is_kept;
}

bool editor_may_go_on(const struct editor *editor)
{
    enum { MOST_MISSES = 32, MOST_MISSES_IF_LONG = 3 };
    const bool is_long = editor->best->text->len > LONG_TEXT;
    return editor->misses < (is_long ? MOST_MISSES_IF_LONG : MOST_MISSES) &&
           shrinker_may_go_on(editor->shrinker);
}

void editor_cut_word(struct editor *editor, size_t position, size_t from, size_t length)
{
    struct choice *word = choice_at(editor->edit, position);
    g_assert(from + length <= (size_t)word->value);
    char *letters = choice_letters(editor->edit, word);
    memmove(letters + from, letters + from + length, (size_t)word->value - from - length);
    word->value -= (int64_t)length;
}

/* Loops */

/* Drops `length` turns of a loop, from turn `from` on. Returns false if there are not so many. */
static bool drop_turns(struct trace *trace, size_t site, int64_t from, int64_t length)
{
    size_t start = 0;
    int64_t turn = 0;
    for (size_t i = 0; i < trace_length(trace); i++) {
        if (choice_at(trace, i)->site != site)
            continue;
        if (turn == from)
            start = i;
        if (turn++ < from + length)
            continue;
        g_array_remove_range(trace->choices, (guint)start, (guint)(i - start));
        return true;
    }
    return false;
}

static void cut_loops(struct editor *editor)
{
    int64_t extents[MAX_SITES][DIMENSION_KINDS] = {0};
    outline_measure(&editor->model->outline, editor->best, extents);
    for (size_t site = 0; site < MAX_SITES; site++) {
        if (!outline_has(&editor->model->outline, site, DIMENSION_LOOP))
            continue;
        FOR_EACH_SCALE (length, (extents[site][DIMENSION_LOOP] + 1) / 2) {
            editor->misses = 0;
            for (int64_t from = 0; editor_may_go_on(editor) && drop_turns(editor->edit, site, from, length);)
                if (!editor_try(editor, false))
                    from += length;
        }
    }
}

/* Words */

static bool can_cut(const struct editor *editor, size_t position, int64_t from, int64_t length)
{
    if (position >= trace_length(editor->best))
        return false;
    const struct choice *word = choice_at(editor->best, position);
    return choice_kind(editor->best, word) == SITE_WORD && from + length <= word->value &&
           word->value - length >= word->range.low;
}

static void cut_words(struct editor *editor)
{
    for (size_t position = 0; position < MIN(trace_length(editor->best), LONG_TRACE); position++) {
        if (!can_cut(editor, position, 0, 1))
            continue;
        FOR_EACH_SCALE (length, (choice_at(editor->best, position)->value + 1) / 2) {
            editor->misses = 0;
            for (int64_t from = 0; editor_may_go_on(editor) && can_cut(editor, position, from, length);) {
                editor_cut_word(editor, position, (size_t)from, (size_t)length);
                if (!editor_try(editor, false))
                    from += length;
            }
        }
    }
}

/* The passes */

/* Returns false, and does nothing, if the best input cannot be written as choices: it is invalid, or has
 * a number in a form that is never drawn. */
static bool edit_choices(struct shrinker *shrinker, void (*const steps[])(struct editor *), size_t step_count)
{
    g_autoptr(owned_trace) best = trace_new();
    g_autoptr(owned_trace) edit = trace_new();
    struct editor editor = {.shrinker = shrinker,
                            .model = validator_state_of(shrinker->problem)->model,
                            .best = best,
                            .edit = edit};
    replay_text(&editor.model->replayer, shrinker->best->text, edit);
    const struct draw_plan plan = plan_for(edit);
    replay(&editor.model->replayer, &plan, edit, best);
    if (!trace_is_valid(best) || !g_string_equal(best->text, shrinker->best->text))
        return false;
    trace_copy(edit, best);
    for (size_t i = 0; i < step_count && shrinker_may_go_on(shrinker); i++)
        steps[i](&editor);
    return true;
}

static void cut(struct shrinker *shrinker)
{
    static void (*const steps[])(struct editor *) = {cut_loops, editor_contract_edges, editor_cut_elements,
                                                     cut_words};
    if (edit_choices(shrinker, steps, COUNT(steps)))
        return;
    shrink_guess_counts(shrinker);
    shrink_drop_text(shrinker);
}

static void lower(struct shrinker *shrinker)
{
    static void (*const steps[])(struct editor *) = {editor_lower_together, editor_lower_each};
    if (!edit_choices(shrinker, steps, COUNT(steps)))
        shrink_lower_tokens(shrinker);
}

/* Where the size is a magnitude, lowering the values is the quicker way down. */
static void search_below(struct shrinker *shrinker)
{
    if (validator_state_of(shrinker->problem)->model->outline.is_by_magnitude)
        lower(shrinker);
    shrink_search_below(shrinker);
}

shrink_pass *const validator_passes[] = {cut, search_below, lower, NULL};
