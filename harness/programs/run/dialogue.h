/* Runs a solution and an interactor at once, each reading what the other writes.
 *
 *   overheard:  solution <=> harness <=> interactor      there is a transcript
 *   direct:     solution <=============> interactor      as on a judge, and about twice as fast
 *
 * Who is to blame must not depend on who is faster. So neither side finds out for itself that the other has
 * ended: it gets no SIGPIPE, and it gets the end of its input only from the harness. When the solution has
 * failed, that is held back until the interactor has dealt with all that the solution did say. A rejection
 * before then came first, however late the clock says that it was. */
#pragma once

#include "harness/programs/run/runner.h"
#include "harness/programs/run/transcript.h"

/* What runner_run() takes. The job's input is not used, and the runner is to serve only in dialogues. */
struct party {
    struct runner *runner;
    const struct launch *launch;
    const struct job *job;
    struct outcome *outcome;
};

struct dialogue {
    struct party interactor;
    const char *report_file;     /* what the interactor writes there is its outcome's output */
    int accepting_code;          /* the interactor's exit code for a right solution */
    bool is_overheard;           /* if not, both runners start anew, and must have launchers for servers */
    transcript_listener *listen; /* may be NULL */
    bool was_cut_short;          /* a result: the interactor was stopped, and its outcome means nothing */
};

/* As runner_run(). The solution's output is the transcript. Its verdict is WA if the interactor ended first
 * and did not accept, TLE if both waited for each other, and otherwise its own. */
bool dialogue_run(struct dialogue *dialogue, struct party solution, struct error *error);
