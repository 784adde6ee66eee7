#include "harness/base/inbox.h"

#include "harness/base/interrupt.h"
#include "harness/base/notice.h"

#include <errno.h>
#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <event2/listener.h>
#include <netinet/in.h>

enum { PATIENCE_SECONDS = 10, MOST_HEADER_BYTES = 16384, CHECK_MICROSECONDS = 100000 };
enum { FORBIDDEN = 403, LENGTH_REQUIRED = 411, WRONG_TYPE = 415 };

/* A browser names the origin of each POST, and a page cannot forge that. A page that has pointed its own name
 * at this machine still sends that name as the host. A header that is absent counts as empty. */
static const struct {
    const char *header, *pattern, *complaint;
    int status;
} rules[] = {
    {"Origin", "^$|^(chrome|moz|safari-web)-extension://", "it comes from a web page", FORBIDDEN},
    {"Host", "^(localhost|127\\.0\\.0\\.1|\\[::1\\])(:\\d+)?$", "it is meant for another host", FORBIDDEN},
    {"Content-Type", "^application/json *(;|$)", "it is not application/json", WRONG_TYPE},
    {"Content-Length", "^\\d+$", "it does not state its size", LENGTH_REQUIRED},
};

static int take(const struct inbox *inbox, struct evhttp_request *request, struct error *error)
{
    for (size_t i = 0; i < COUNT(rules); i++) {
        const char *value = evhttp_find_header(evhttp_request_get_input_headers(request), rules[i].header);
        if (!g_regex_match_simple(rules[i].pattern, value ? value : "", G_REGEX_CASELESS | G_REGEX_RAW, 0)) {
            error_set(error, "%s", rules[i].complaint);
            return rules[i].status;
        }
    }
    struct evbuffer *buffer = evhttp_request_get_input_buffer(request);
    g_autoptr(GString) body = g_string_set_size(g_string_new(NULL), evbuffer_get_length(buffer));
    evbuffer_remove(buffer, body->str, body->len);
    return inbox->receive(inbox->context, body, error) ? HTTP_OK : HTTP_BADREQUEST;
}

static void answer(struct evhttp_request *request, void *inbox)
{
    struct error error;
    const int status = take(inbox, request, &error);
    if (status != HTTP_OK)
        notice(NOTICE_NOTE, "a request was refused: %s", error.message);
    evhttp_send_reply(request, status, NULL, NULL);
}

/* Returns false with errno set. */
static bool listen_at(const struct inbox *inbox, const void *address, int size)
{
    const unsigned flags = LEV_OPT_REUSEABLE | LEV_OPT_CLOSE_ON_EXEC | LEV_OPT_CLOSE_ON_FREE;
    struct evconnlistener *listener =
        evconnlistener_new_bind(inbox->events, NULL, NULL, flags, -1, address, size);
    return listener && evhttp_bind_listener(inbox->http, listener);
}

bool inbox_open(struct inbox *inbox, uint16_t port, struct error *error)
{
    inbox_free(inbox);
    inbox->events = event_base_new();
    inbox->http = inbox->events ? evhttp_new(inbox->events) : NULL;
    if (!inbox->http)
        return fail(error, "cannot listen: %s", strerror(errno));
    evhttp_set_allowed_methods(inbox->http, EVHTTP_REQ_POST);
    evhttp_set_max_headers_size(inbox->http, MOST_HEADER_BYTES);
    evhttp_set_max_body_size(inbox->http, (ev_ssize_t)inbox->most_bytes);
    evhttp_set_timeout(inbox->http, PATIENCE_SECONDS);
    evhttp_set_gencb(inbox->http, answer, inbox);

    /* "localhost" may mean either address, but a machine need not have the second. */
    const struct sockaddr_in four = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const struct sockaddr_in6 six = {
        .sin6_family = AF_INET6, .sin6_port = htons(port), .sin6_addr = in6addr_loopback};
    if (listen_at(inbox, &four, sizeof four) && (listen_at(inbox, &six, sizeof six) || errno != EADDRINUSE))
        return true;
    return fail(error, "cannot listen on port %u: %s", port, strerror(errno));
}

void inbox_serve(const struct inbox *inbox)
{
    const struct timeval pause = {.tv_usec = CHECK_MICROSECONDS};
    while (!interrupted()) {
        event_base_loopexit(inbox->events, &pause);
        event_base_dispatch(inbox->events);
    }
}

void inbox_free(struct inbox *inbox)
{
    g_clear_pointer(&inbox->http, evhttp_free);
    g_clear_pointer(&inbox->events, event_base_free);
}
