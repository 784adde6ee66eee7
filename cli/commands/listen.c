#include "cli/invocation.h"
#include "harness/base/inbox.h"
#include "harness/base/path.h"
#include "harness/judge/layouts/receive.h"
#include "reports/console.h"

/* Competitive Companion sends each problem to all of these. The last are those of popular editors. */
static const uint16_t usual_ports[] = {10043, 10042, 6174, 4244, 1327, 10045, 27121};

struct desk {
    struct invocation *invocation;
    struct reception reception;
};

static void print_arrival(const char *folder, const struct companion *problem, const GPtrArray *written)
{
    console_write(STYLE_STRONG, "%s", folder);
    if (written->len == 0)
        console_line(" is there already, and stays as it is");
    else if (problem->is_interactive)
        console_line(": interactive, so it has no samples, and needs an interactor");
    else
        console_line(": %zu sample%s", problem->test_count, plural(problem->test_count));
    console_flush();
}

static bool receive(void *context, const GString *body, struct error *error)
{
    const struct desk *desk = context;
    AUTO(companion) problem = {0};
    if (!companion_parse(&problem, body, error))
        return false;
    g_autoptr(GPtrArray) written = words_new();
    g_autofree char *folder = reception_store(&desk->reception, &problem, written, error);
    if (!folder)
        return false;
    json_append_string(json_list(desk->invocation->json, "folders"), folder);
    if (!desk->invocation->options.json)
        print_arrival(folder, &problem, written);
    return true;
}

/* Returns the port, or 0. */
static uint16_t open_port(struct inbox *inbox, uint16_t given, struct error *error)
{
    if (given)
        return inbox_open(inbox, given, error) ? given : 0;
    for (size_t i = 0; i < COUNT(usual_ports); i++)
        if (inbox_open(inbox, usual_ports[i], error))
            return usual_ports[i];
    error_append(error, "; give another with --port, and add that in the extension's options");
    return 0;
}

bool command_listen(struct invocation *invocation)
{
    const struct options *options = &invocation->options;
    struct error *error = &invocation->harness_error.error;
    if (options->operands->len > 1)
        return fail(error, "listen takes one folder at most");
    struct desk desk = {
        .invocation = invocation,
        .reception = {.root = options->operands->len > 0 ? words_at(options->operands, 0) : ".",
                      .templates = options->templates,
                      .drafts_format = !options->no_draft}};
    if (!reception_check(&desk.reception, error) || !folder_make(desk.reception.root, error))
        return false;
    AUTO(inbox) inbox = {.most_bytes = MAX_COMPANION_BYTES, .receive = receive, .context = &desk};
    const uint16_t port = open_port(&inbox, (uint16_t)options->port, error);
    if (!port)
        return false;
    json_put_count(invocation->json, "port", port);
    json_list(invocation->json, "folders");
    notice(NOTICE_NOTE,
           "listening on port %u; click Competitive Companion's button on a problem or a contest", port);
    inbox_serve(&inbox);
    return true;
}
