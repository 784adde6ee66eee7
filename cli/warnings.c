#include "cli/warnings.h"

#include "reports/console.h"

#include <stdatomic.h>

enum { LOG_BYTES = 1 << 20 };

/* In shared memory. A writer reserves room, and then fills it with a message and its NUL. */
static struct warning_log {
    _Atomic size_t length;
    char text[LOG_BYTES];
} * shared_log;

/* The message after `message`, or the first for NULL; NULL at the end. One that is not written yet is empty.
 */
static const char *next_in_log(const char *message)
{
    const char *next = message ? message + strlen(message) + 1 : shared_log->text;
    return next < shared_log->text + MIN(shared_log->length, LOG_BYTES - 1) ? next : NULL;
}

/* Returns false if it was there already. */
static bool add_to_log(const char *message)
{
    for (const char *at = next_in_log(NULL); at; at = next_in_log(at))
        if (g_str_equal(at, message))
            return false;
    const size_t bytes = strlen(message) + 1;
    const size_t start = atomic_fetch_add(&shared_log->length, bytes);
    if (start + bytes < LOG_BYTES)
        memcpy(shared_log->text + start, message, bytes);
    return true;
}

static void hear(enum notice_kind kind, const char *message)
{
    if (kind != NOTICE_WARNING || add_to_log(message))
        console_notice(kind, message);
}

void warnings_listen(void)
{
    shared_log = memory_shared(sizeof *shared_log);
    notice_listen(hear);
}

void warnings_encode(json_t *document)
{
    json_t *list = json_list(document, "warnings");
    json_array_clear(list);
    for (const char *at = next_in_log(NULL); at; at = next_in_log(at))
        if (*at)
            json_append_string(list, at);
}

bool warnings_exist(void)
{
    return shared_log->length > 0;
}
