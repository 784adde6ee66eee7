/* Runs gnuplot. It exits with 0 after a failed write, so it prints each picture, and we save that. */
#include "harness/run/runner.h"
#include "harness/support/file.h"
#include "harness/support/notice.h"
#include "harness/support/path.h"
#include "harness/support/unicode.h"
#include "reports/plot.h"

#include <inttypes.h>

static const struct job job = {.limits = {60, 2048 * (uint64_t)MEBIBYTE}};

static bool render(const struct plot *plot, const char *gnuplot, const char *folder, const char *kind,
                   GString *picture, struct error *error)
{
    struct launch launch = {.arguments = words_new(), .folder = folder};
    words_add(launch.arguments, gnuplot);
    words_split(launch.arguments, "--default-settings -e");
    g_ptr_array_add(launch.arguments, g_strdup_printf("%s=1", kind));
    g_ptr_array_add(launch.arguments, g_strdup_printf("./%s.gp", plot->stem));
    char *path = g_strdup_printf("%s/%s.%s", folder, plot->stem, kind);
    struct outcome outcome = outcome_new();
    bool ok = runner_run_once(&launch, &job, &outcome, error);
    if (ok && (outcome.verdict != VERDICT_AC || outcome.output->len == 0))
        ok = fail(error, "gnuplot could not draw %s (%s):\n%.600s", path, outcome.message,
                  outcome.errors->str);
    ok = ok && file_write(path, outcome.output, 0666, error);
    if (ok)
        text_copy(picture, outcome.output);
    outcome_free(&outcome);
    words_free(launch.arguments);
    free(path);
    return ok;
}

static bool has_font_for(uint32_t character)
{
    struct launch launch = {.arguments = words_new()};
    char *tool = path_find_program("fc-list");
    if (!tool)
        return false;
    g_ptr_array_add(launch.arguments, tool);
    words_add(launch.arguments, "--quiet");
    g_ptr_array_add(launch.arguments, g_strdup_printf(":charset=%" PRIx32, character));
    struct outcome outcome = outcome_new();
    struct error ignored;
    const bool found = runner_run_once(&launch, &job, &outcome, &ignored) && outcome.verdict == VERDICT_AC;
    outcome_free(&outcome);
    words_free(launch.arguments);
    return found;
}

/* Asks about one character in each block of 256 past Latin-1. Returns one that has no font, or 0. */
static uint32_t find_missing_character(const GString *text)
{
    uint32_t asked = 0;
    for (size_t at = 0; at < text->len;) {
        uint32_t character;
        const size_t length = unicode_next(text->str + at, text->len - at, &character);
        if (character > 0xff && character >> 8 != asked >> 8 && !has_font_for(asked = character))
            return character;
        at += MAX(length, 1);
    }
    return 0;
}

bool plot_draw(struct plot *plot, const char *gnuplot, const char *folder, struct error *error)
{
    if (!render(plot, gnuplot, folder, "svg", plot->svg, error))
        return false;
    const uint32_t missing = find_missing_character(plot->shown);
    if (missing) {
        notice(NOTICE_WARNING,
               "%s.png is skipped: no font was found for U+%04" PRIX32 " (for Hangul, install fonts-nanum); "
               "the SVG does not need one",
               plot->stem, missing);
        return true;
    }
    g_autoptr(GString) png = g_string_new(NULL);
    const bool ok = render(plot, gnuplot, folder, "png", png, error);
    return ok;
}
