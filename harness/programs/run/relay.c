#include "harness/programs/run/relay.h"

#include "harness/base/bounds.h"
#include "harness/base/linux/pipe.h"

#include <unistd.h>

enum { CHUNK_BYTES = 65536 };

void relay_cut(struct relay *relay)
{
    if (relay->to >= 0)
        close(relay->to);
    relay->to = -1;
    g_string_truncate(relay->backlog, 0);
    relay->sent = 0;
}

static void deliver(struct relay *relay)
{
    GString *backlog = relay->backlog;
    if (backlog->len > 0) {
        const ssize_t written = write(relay->to, backlog->str + relay->sent, backlog->len - relay->sent);
        relay->sent += (size_t)MAX(written, 0);
    }
    if (relay->sent > backlog->len / 2) {
        g_string_erase(backlog, 0, (gssize)relay->sent);
        relay->sent = 0;
    }
    if (relay->is_closing && relay_is_empty(relay))
        relay_cut(relay);
}

/* The pipe must have something to read. Returns how much that was. */
static size_t take(struct relay *relay)
{
    char bytes[CHUNK_BYTES];
    const ssize_t length = read(relay->from, bytes, sizeof bytes);
    if (length <= 0)
        return 0;
    if (relay->to >= 0) {
        g_string_append_len(relay->backlog, bytes, length);
        deliver(relay);
    }
    if (relay->transcript)
        transcript_add(relay->transcript, relay->speaker, bytes, (size_t)length);
    return (size_t)length;
}

void relay_prepare(const struct relay *relay, struct pollfd ends[RELAY_ENDS])
{
    const bool has_room = relay->backlog->len - relay->sent < MAX_OUTPUT_BYTES;
    ends[RELAY_FROM] = (struct pollfd){.fd = has_room ? relay->from : -1, .events = POLLIN};
    ends[RELAY_TO] = (struct pollfd){.fd = relay_is_empty(relay) ? -1 : relay->to, .events = POLLOUT};
}

void relay_carry(struct relay *relay, const struct pollfd ends[RELAY_ENDS])
{
    if (ends[RELAY_TO].revents)
        deliver(relay);
    if (ends[RELAY_FROM].revents)
        take(relay);
}

void relay_take_last(struct relay *relay)
{
    const size_t unread = relay->from >= 0 ? pipe_unread_bytes(relay->from) : 0;
    for (size_t taken = 0, length = 1; taken < unread && length > 0; taken += length)
        length = take(relay);
    relay->from = -1;
}

void relay_close(struct relay *relay)
{
    relay->is_closing = true;
    deliver(relay);
}
