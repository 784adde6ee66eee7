/* One case, from its request to its reply: holding it to its limits, and making an outcome of it. */
#pragma once

#include "harness/programs/run/reaper.h"
#include "harness/programs/run/scratch.h"
#include "harness/programs/run/watchdog.h"
#include "harness/programs/warm/protocol.h"

enum { WATCH_MILLISECONDS = 10 }; /* between two looks at a case */

struct watch {
    /* The runner sets these, and zeroes the rest. */
    const struct launch *launch;
    pid_t server;
    const int *channels;
    struct scratch *scratch;
    struct limits limits;

    struct stopwatch stopwatch;
    double excused_seconds;   /* of wall time, in which it waited for another program */
    double server_seconds;    /* the CPU time of a server that does not fork, before the case */
    struct usage most;        /* that the case was seen to use */
    double progress_at;       /* when its CPU time last grew */
    enum verdict stopped_for; /* AC unless the case has to be ended */
    bool has_overfilled;      /* its scratch folder, at some time */
    struct serve_reply reply;
};

enum arrival { ARRIVED, NOT_YET, BROKEN };

/* Waits a moment for a server's reply. */
enum arrival watch_receive(const int channels[CHANNELS], struct serve_reply *reply, struct error *error);

/* Call it just before the request is sent. */
void watch_start(struct watch *watch);

/* Looks at the case once, and sets `stopped_for`. */
bool watch_is_within_limits(struct watch *watch);

/* Waits for the reply, or for the case to pass a limit. */
bool watch_await(struct watch *watch, struct error *error);

/* After the reply, or once `stopped_for` is set: then it ends the case. If the reply asks for a restart,
 * the caller must stop the server. */
bool watch_finish(struct watch *watch, struct outcome *outcome, struct error *error);
