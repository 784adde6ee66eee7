/* Starts a server under a reaper, so that nothing outlives the harness.
 *
 *   harness --- reaper --- server --- one child for each case
 *
 * The reaper sits in a session of its own, holds one end of a lifeline, and adopts every orphan beneath
 * it. When the lifeline closes, even because the harness was killed, it kills all its descendants and
 * removes the scratch folder. While the harness is stopped, as by Ctrl-Z, it keeps them stopped too. It is
 * not confined itself, and is the guard of call_filter.h for those that are. */
#pragma once

#include "harness/base/error.h"
#include "harness/base/linux/landlock.h"
#include "harness/base/words.h"
#include "harness/programs/warm/warm.h"

#include <sys/types.h>

/* Where a program reads and writes. With all zero, the harness fills and reads its standard streams. */
struct streams {
    const char *input_file, *output_file; /* in the folder where it starts, in place of those streams */
    bool files_are_optional;              /* it may use the streams even so */
    bool shares_input;                    /* it reads the harness's own, and may wait for that for ever */
    bool shares_output; /* it writes to the harness's own two, unless piped, and nothing is kept */
};

/* What to run, and in what surroundings. Only `arguments` or `entry` must be given. */
struct launch {
    GPtrArray *arguments;   /* the first is an absolute path */
    GPtrArray *environment; /* NAME=value, on top of the harness's own */
    enum server_kind server;
    uint64_t stack_bytes;    /* 0 keeps the harness's */
    size_t output_bytes;     /* the output limit; 0 for MAX_OUTPUT_BYTES */
    bool writes_large_files; /* files may be larger than the output limit, as a compiler's are */
    bool is_piped;           /* standard input and output are pipes, and not files: */
    const int *peer;         /* new ones, or crosswise those among these channels of another server */
    const char *scratch;     /* the scratch folder to make; NULL for a new one in $TMPDIR */
    const char *folder;      /* to work in; NULL for the scratch folder */
    const GPtrArray *files;  /* of struct job_file: every case finds them in the scratch folder; or NULL */
    struct streams streams;
    struct grants
        grants; /* what it may use beyond the system; all zero for our own code, which is not confined */
    /* In place of a command: a function for each case's child to call. */
    void (*entry)(const void *context);
    const void *context;
};

size_t launch_output_limit(const struct launch *launch);
bool launch_is_confined(const struct launch *launch);

/* What the server finds on its descriptors 0 to 3, and the reaper on 4. */
enum { CHANNEL_INPUT, CHANNEL_OUTPUT, CHANNEL_ERRORS, CHANNEL_REQUESTS, CHANNEL_LIFELINE, CHANNELS };

/* Makes the scratch folder, forks the server, and sends its id down CHANNEL_REQUESTS, and again once it is
 * confined. `launcher` is the program that makes plain starts. Returns the reaper's id, or -1. */
pid_t reaper_start(const struct launch *launch, const char *launcher, const char *scratch,
                   const int channels[CHANNELS]);
