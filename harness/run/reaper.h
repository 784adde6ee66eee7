/* Starts a fork server under a reaper, so that nothing outlives the harness.
 *
 *   harness --- reaper --- server --- one child for each case
 *
 * The reaper sits in a session of its own, holds one end of a lifeline, and adopts every orphan beneath
 * it. When the lifeline closes, even because the harness was killed, it kills all its descendants and
 * removes the scratch folder. */
#pragma once

#include "harness/support/error.h"
#include "harness/support/words.h"

#include <sys/types.h>

/* What to run, and in what surroundings. */
struct launch {
    GPtrArray *arguments;    /* the first is an absolute path */
    GPtrArray *environment;  /* NAME=value, on top of the harness's own */
    bool is_server;          /* the command serves cases itself: a warm start */
    uint64_t stack_bytes;    /* 0 keeps the harness's */
    bool writes_large_files; /* lifts the output limit, for compilers */
    const char *scratch_in;  /* the parent of the scratch folder; NULL for $TMPDIR */
    const char *folder;      /* to work in; NULL for the scratch folder */
    /* In place of a command: a function for each case's child to call. */
    void (*entry)(const void *context);
    const void *context;
};

/* What the server finds on its descriptors 0 to 3, and the reaper on 4. */
enum { CHANNEL_INPUT, CHANNEL_OUTPUT, CHANNEL_ERRORS, CHANNEL_REQUESTS, CHANNEL_LIFELINE, CHANNELS };

/* Makes the scratch folder, forks the server, and sends its id down CHANNEL_REQUESTS. `launcher` is the
 * program that makes plain starts. Returns the reaper's id, or -1. */
pid_t reaper_start(const struct launch *launch, const char *launcher, const char *scratch,
                   const int channels[CHANNELS]);
