#include "reports/publish.h"

#include "harness/support/file.h"
#include "harness/support/interrupt.h"
#include "harness/support/notice.h"
#include "harness/support/path.h"
#include "reports/digest.h"
#include "reports/page.h"

#include <errno.h>
#include <sys/stat.h>
#include <time.h>

char *publish_new_folder(const char *out, const char *kind, struct error *error)
{
    char stamp[32];
    struct tm now;
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", localtime_r(&(time_t){time(NULL)}, &now));
    char *parent = g_build_filename(out, kind, NULL);
    char *folder = NULL;
    for (int turn = 1, ok = folder_make(parent, error); ok; turn++) {
        folder = turn == 1 ? g_build_filename(parent, stamp, NULL)
                           : g_strdup_printf("%s/%s-%d", parent, stamp, turn);
        if (mkdir(folder, 0777) == 0)
            break;
        ok = errno == EEXIST || fail(error, "cannot make the folder %s: %s", folder, strerror(errno));
        free(folder);
        folder = NULL;
    }
    free(parent);
    return folder;
}

static bool write_file(const char *folder, const char *stem, const char *extension, const GString *content,
                       struct error *error)
{
    char *path = g_strdup_printf("%s/%s.%s", folder, stem, extension);
    const bool ok = file_write(path, content, 0666, error);
    free(path);
    return ok;
}

static bool write_tables(const struct record *record, const char *folder, struct error *error)
{
    g_autoptr(GString) json = g_string_new(NULL);
    g_autoptr(GString) csv = g_string_new(NULL);
    g_autoptr(GString) markdown = g_string_new(NULL);
    struct table numbers = digest_numbers(record);
    json_spell(record->json, json);
    table_as_csv(&numbers, csv);
    digest_as_markdown(record, markdown);
    const bool ok = write_file(folder, "results", "json", json, error) &&
                    write_file(folder, "results", "csv", csv, error) &&
                    write_file(folder, "results", "md", markdown, error);
    table_free(&numbers);
    return ok;
}

/* A gnuplot that fails costs only the pictures. */
static bool write_plots(struct plot *plots, size_t count, const char *folder, struct error *error)
{
    char *gnuplot = path_find_program("gnuplot");
    if (!gnuplot && count > 0)
        notice(NOTICE_WARNING,
               "gnuplot was not found, so there are no plots. Install it (on Debian or Ubuntu: apt-get "
               "install gnuplot-nox), then run gauntlet report on results.json");
    bool ok = true;
    for (struct plot *plot = plots; plot < plots + count && ok; plot++) {
        if (plot->script->len == 0)
            continue;
        struct error cause;
        ok = write_file(folder, plot->stem, "dat", plot->data, error) &&
             write_file(folder, plot->stem, "gp", plot->script, error);
        if (ok && gnuplot && !plot_draw(plot, gnuplot, folder, &cause) && !interrupted())
            notice(NOTICE_WARNING, "%s", cause.message);
    }
    free(gnuplot);
    return ok;
}

bool publish(const struct record *record, const char *folder, struct error *error)
{
    const size_t count = record->rankings.count * PLOT_KINDS;
    struct plot *plots = g_malloc0_n(count, sizeof *plots);
    for (size_t i = 0; i < count; i++)
        plots[i] = plot_compose(&record->rankings.items[i / PLOT_KINDS], (enum plot_kind)(i % PLOT_KINDS),
                                i / PLOT_KINDS + 1);
    g_autoptr(GString) page = g_string_new(NULL);
    bool ok = write_tables(record, folder, error) && write_plots(plots, count, folder, error);
    if (ok) {
        page_compose(record, plots, page);
        ok = write_file(folder, "index", "html", page, error);
    }
    for (size_t i = 0; i < count; i++)
        plot_free(&plots[i]);
    free(plots);
    return ok;
}
