/* Takes JSON by HTTP from programs on this machine, such as a browser's extension, but not from web pages. */
#pragma once

#include "harness/base/error.h"
#include "harness/base/text.h"

/* Fails with the reason for refusing the body. */
typedef bool inbox_receiver(void *context, const GString *body, struct error *error);

struct inbox {
    /* The caller sets these, and zeroes the rest. */
    size_t most_bytes;
    inbox_receiver *receive;
    void *context;

    struct event_base *events;
    struct evhttp *http;
};

/* Listens on the loopback addresses. After a failure it may be tried with another port. */
bool inbox_open(struct inbox *inbox, uint16_t port, struct error *error);

/* Returns after Ctrl-C. A request that is refused raises a notice. */
void inbox_serve(const struct inbox *inbox);

void inbox_free(struct inbox *inbox);
