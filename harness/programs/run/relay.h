/* Carries what one program writes to the pipe of another, by way of the transcript. It never blocks, and it
 * holds what the other is not ready for, up to MAX_OUTPUT_BYTES. */
#pragma once

#include "harness/programs/run/transcript.h"

#include <poll.h>

struct relay {
    int from; /* borrowed; -1 while it is not to be read */
    int to;   /* its own, and not blocking; with -1, what is read goes nowhere */
    enum speaker speaker;
    struct transcript *transcript; /* may be NULL */

    GString *backlog;
    size_t sent;     /* of the backlog */
    bool is_closing; /* `to` is closed as soon as the backlog is empty */
};

/* What poll() is to wait for, and what to do after it. */
enum { RELAY_FROM, RELAY_TO, RELAY_ENDS };
void relay_prepare(const struct relay *relay, struct pollfd ends[RELAY_ENDS]);
void relay_carry(struct relay *relay, const struct pollfd ends[RELAY_ENDS]);

/* Takes what has been written so far, and from then on nothing. */
void relay_take_last(struct relay *relay);

/* The reader gets the end of its input, after all that is still on the way. */
void relay_close(struct relay *relay);

/* Drops whatever is on the way. It may be called again. */
void relay_cut(struct relay *relay);

static inline bool relay_is_empty(const struct relay *relay)
{
    return relay->backlog->len == 0;
}
