#include "harness/search/shrink/editor.h"

enum { EFFORT_PER_STEP = 100, CHOICES_PER_STEP = 1000 };

void editor_run(struct shrinker *shrinker, edit_pass *pass)
{
    struct editor editor = {shrinker, shrinker->problem->inputs->choices(shrinker->best, true)};
    pass(&editor);
    choices_free(&editor.choices);
}

bool editor_try(struct editor *editor)
{
    struct shrinker *shrinker = editor->shrinker;
    struct choices *choices = &editor->choices;
    choices->effort = 0;
    const bool is_written = choices->reader->write(choices, &shrinker->candidate);
    shrinker->steps_left -= choices->effort / EFFORT_PER_STEP;
    if (!is_written)
        shrinker->steps_left -= (int64_t)choices_length(choices) / CHOICES_PER_STEP;
    if (!is_written || !shrinker_try(shrinker, (enum form)shrinker->candidate.forms)) {
        choices_restore(choices);
        return false;
    }
    choices_free(choices);
    *choices = shrinker->problem->inputs->choices(shrinker->best, true);
    return true;
}

bool editor_may_edit(const struct editor *editor, size_t position)
{
    return position < choices_length(&editor->choices) && shrinker_may_go_on(editor->shrinker);
}
