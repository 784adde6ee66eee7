/* Runs one command on many inputs, each in a new process, a new process group and an empty folder. */
#pragma once

#include "harness/programs/run/outcome.h"
#include "harness/programs/run/reaper.h"
#include "harness/programs/run/scratch.h"

struct dialogue;
struct watch;

struct job {
    struct limits limits;
    const GString *input;         /* NULL for none */
    const char *argument;         /* if set, replaces the command's last argument, and */
    int64_t size;                 /* this becomes GAUNTLET_SIZE */
    const struct job_file *files; /* put into the scratch folder first */
    size_t file_count;
    struct dialogue *dialogue; /* set by conversation.h */
    bool is_build;             /* keep the scratch folder even if processes were left behind */
};

/* Zero-initialise it. It starts with the first job. After a fork, the child's copy starts afresh. */
struct runner {
    pid_t owner; /* the process that started it; 0 while it is not running */
    pid_t reaper, server;
    int channels[CHANNELS];
    struct scratch scratch; /* still holds what the last job left */
};

/* Returns false only if the harness failed, or was interrupted. The verdict is AC if the command ended
 * normally, and otherwise TLE, MLE, OLE or RE. Give a runner the same launch every time. A server that
 * does not fork also fails when the case needs a plain start. */
bool runner_run(struct runner *runner, const struct launch *launch, const struct job *job,
                struct outcome *outcome, struct error *error);

/* The first steps of runner_run(), for a caller that watches the case itself. If anything fails,
 * runner_give_up() stops the runner, names its command in the message, and returns false. */
bool runner_start(struct runner *runner, const struct launch *launch, struct error *error);
bool runner_submit(struct runner *runner, const struct launch *launch, const struct job *job,
                   struct watch *watch, struct error *error);
bool runner_give_up(struct runner *runner, const struct launch *launch, struct error *error);

/* Returns once all its processes and its scratch folder are gone. It can be used again. */
void runner_stop(struct runner *runner);

/* Starts, runs one job and stops. */
bool runner_run_once(const struct launch *launch, const struct job *job, struct outcome *outcome,
                     struct error *error);
