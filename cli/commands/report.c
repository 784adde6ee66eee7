#include "cli/invocation.h"
#include "harness/support/interrupt.h"
#include "harness/support/path.h"
#include "reports/console.h"
#include "reports/digest.h"
#include "reports/publish.h"

static bool draw(struct invocation *invocation, const char *path, const struct record *record)
{
    struct error *error = &invocation->harness_error.error;
    if (!invocation->options.json)
        digest_print(record);
    char *folder = publish_new_folder(options_out(&invocation->options), "report", error);
    const bool ok = folder && publish(record, folder, error);
    if (ok) {
        char *page = g_build_filename(folder, "index.html", NULL);
        json_t *row = json_add_row(invocation->json, "results");
        json_put_string(row, "file", path);
        json_put_string(row, "saved", page);
        if (!invocation->options.json)
            console_line("The report is %s, with the plots and data beside it.", page);
        free(page);
    }
    free(folder);
    return ok;
}

bool command_report(struct invocation *invocation)
{
    const GPtrArray *paths = invocation->options.operands;
    struct error *error = &invocation->harness_error.error;
    bool ok = paths->len > 0 || fail(error, "name a results.json that gauntlet bench wrote");
    for (size_t i = 0; i < paths->len && ok && !interrupted(); i++) {
        struct record record = {0};
        ok = record_read(&record, words_at(paths, i), error) && draw(invocation, words_at(paths, i), &record);
        record_free(&record);
    }
    return ok;
}
