#include "harness/programs/run/conversation.h"

#include "harness/programs/run/dialogue.h"

static void allow_for_pipes(struct program *program)
{
    if (program->can_start_warm && program->language->warm->needs_files)
        program->can_start_warm = false;
}

static bool run_once(struct conversation *conversation, enum start start, struct outcome *outcome,
                     struct error *error)
{
    struct program *solution = conversation->solution, *interactor = conversation->interactor;
    interactor->last_start = interactor->can_start_warm ? start : START_PLAIN;
    conversation->job.limits = interactor->limits;
    struct dialogue dialogue = {
        .interactor = {.runner = &interactor->runners[interactor->last_start],
                       .launch = &interactor->launches[interactor->last_start],
                       .job = &conversation->job,
                       .outcome = &conversation->said},
        .report_file = conversation->report_file,
        .accepting_code = conversation->accepting_code,
        .is_overheard = start == START_WARM || solution->is_overheard,
        .listen = solution->listen,
        .was_cut_short = true, /* as it is, if the solution does not even compile */
    };
    const struct job job = {.limits = conversation->limits, .dialogue = &dialogue};
    const bool ok = program_run(solution, start, job, outcome, error);
    conversation->was_cut_short = dialogue.was_cut_short;
    return ok;
}

bool conversation_run(struct conversation *conversation, enum start start, struct outcome *outcome,
                      struct error *error)
{
    struct program *solution = conversation->solution, *interactor = conversation->interactor;
    allow_for_pipes(solution);
    allow_for_pipes(interactor);
    const bool could_start_warm = solution->can_start_warm;
    const bool ok = run_once(conversation, start, outcome, error);
    if (program_was_edited(interactor)) {
        if (!program_use_copy(interactor, error))
            return false;
    } else if (!ok && interactor->last_start == START_WARM) {
        interactor->can_start_warm = false; /* the solution has been tried both ways */
    } else {
        return ok;
    }
    solution->can_start_warm = could_start_warm;
    return run_once(conversation, start, outcome, error);
}
