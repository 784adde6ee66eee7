/* A dialogue between two programs, with all that program_run() does for one. */
#pragma once

#include "harness/programs/run/program.h"

struct conversation {
    struct program *solution, *interactor;
    struct limits limits;    /* the solution's */
    struct job job;          /* the interactor's, which gets its own limits */
    const char *report_file; /* these two are as in struct dialogue */
    int accepting_code;

    /* Results: */
    struct outcome said; /* how the interactor ran; get it from outcome_new() */
    bool was_cut_short;  /* it was stopped, and that outcome means nothing */
};

/* Fills in the solution's outcome as dialogue_run() does. A plain start is direct, and so has no transcript,
 * unless the solution is to be overheard. */
bool conversation_run(struct conversation *conversation, enum start start, struct outcome *outcome,
                      struct error *error);
