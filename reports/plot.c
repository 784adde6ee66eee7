#include "reports/plot.h"

#include "harness/support/assets.h"
#include "harness/support/unicode.h"
#include "harness/support/words.h"
#include "reports/units.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>

enum { LONGEST_STEM = 40 };

struct draft {
    struct plot *plot;
    const struct ranking *ranking;
    GString *settings;  /* the assignments that go above the template */
    double least, most; /* of the times */
};

/* In a gnuplot string a backquote runs a command, so all but plain characters are written in octal. */
static void add_quoted(struct draft *draft, const char *string)
{
    char *harmless = unicode_harmless(string);
    g_string_append(draft->plot->shown, harmless);
    g_string_append_c(draft->settings, '"');
    for (const unsigned char *at = (const unsigned char *)harmless; *at; at++) {
        /* gnuplot takes a fourth digit into an escape that begins with 0 */
        const bool follows_escape = isdigit(*at) && draft->settings->len >= 4 &&
                                    draft->settings->str[draft->settings->len - 4] == '\\';
        if ((isalnum(*at) || strchr(" .,:()/_-", *at)) && !follows_escape)
            g_string_append_c(draft->settings, (char)*at);
        else
            g_string_append_printf(draft->settings, "\\%03o", *at);
    }
    g_string_append_c(draft->settings, '"');
    free(harmless);
}

/* Takes `string`. Returns its width, in characters. */
static size_t set_string(struct draft *draft, const char *variable, size_t index, char *string)
{
    g_string_append_printf(draft->settings, index ? "%s[%zu] = " : "%s = ", variable, index);
    const size_t start = draft->plot->shown->len;
    add_quoted(draft, string);
    g_string_append_c(draft->settings, '\n');
    free(string);
    return unicode_width(draft->plot->shown->str + start);
}

static void add_point(struct draft *draft, int64_t x, struct estimate time)
{
    g_string_append_printf(draft->plot->data, "%" PRId64 " %.9g %.9g %.9g\n", x, time.value, time.low,
                           time.high);
    draft->least = MIN(draft->least, time.low);
    draft->most = MAX(draft->most, time.high);
}

static const char *unit_of_work(const struct ranking *ranking)
{
    return ranking->items[0].worst->is_process ? "process" : "call";
}

static void compose_worst(struct draft *draft)
{
    const struct ranking *ranking = draft->ranking;
    size_t name_width = 0;
    size_t note_width = 0;
    double fastest = INFINITY;
    double floor_time = 1; /* as it was beside the fastest */
    g_string_append(draft->plot->data, "# solution, median, low, high (ns)\n");
    g_string_append(draft->settings, "array name[count]\narray note[count]\n");
    for (size_t i = 0; i < ranking->count; i++) {
        const struct timing *row = ranking->items[i].worst;
        const size_t name = set_string(draft, "name", i + 1, g_strdup(row->label));
        const size_t note =
            set_string(draft, "note", i + 1,
                       g_strdup_printf("%s on %s", figure_time(row->real_time.value).text, row->family));
        name_width = MAX(name_width, name);
        note_width = MAX(note_width, note);
        floor_time = row->real_time.value < fastest ? row->floor_time : floor_time;
        fastest = MIN(fastest, row->real_time.value);
        add_point(draft, (int64_t)i + 1, row->real_time);
    }
    draft->least = MIN(draft->least, floor_time);
    draft->most = MAX(draft->most, floor_time);
    const size_t title_width =
        set_string(draft, "heading", 0,
                   g_strdup_printf("%s at size %s: each solution on its worst family", ranking->problem,
                                   figure_count((uint64_t)ranking->size).text));
    set_string(draft, "floor_note", 0, g_strdup_printf("floor %s", figure_time(floor_time).text));
    g_string_append_printf(draft->settings,
                           "floor_time = %.9g\nname_width = %zu\nnote_width = %zu\nheading_width = %zu\n",
                           floor_time, name_width, note_width, title_width);
}

static void compose_growth(struct draft *draft)
{
    const struct ranking *ranking = draft->ranking;
    const struct timings *timings = ranking->timings;
    size_t name_width = 0;
    int64_t least_size = ranking->size;
    g_string_append(draft->plot->data, "# one block for each solution: size, median, low, high (ns)\n");
    g_string_append(draft->settings, "array name[count]\n");
    for (size_t i = 0; i < ranking->count; i++) {
        const struct standing *standing = &ranking->items[i];
        char *name = standing->has_growth ? g_strdup_printf("%s (%s)", standing->worst->label,
                                                            figure_growth(standing->growth.exponent).text)
                                          : g_strdup(standing->worst->label);
        const size_t width = set_string(draft, "name", i + 1, name);
        name_width = MAX(name_width, width);
        for (const struct timing *row = timings->items; row < timings->items + timings->count; row++) {
            if (row->size > 0 && ranking_sweeps(ranking, standing, row)) {
                add_point(draft, row->size, row->real_time);
                least_size = MIN(least_size, row->size);
            }
        }
        g_string_append(draft->plot->data, "\n\n");
    }
    const size_t title_width =
        set_string(draft, "heading", 0,
                   g_strdup_printf("%s: time against size, on %s", ranking->problem, ranking->sweep));
    g_string_append_printf(draft->settings,
                           "least_size = %" PRId64 ".0\nmost_size = %" PRId64
                           ".0\nname_width = %zu\nheading_width = %zu\n",
                           least_size, ranking->size, name_width, title_width);
}

/* A problem's name becomes part of a file name only as far as it is plain. */
static char *stem_of(const char *problem, const char *kind, size_t number)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    const size_t length = strspn(problem, plain);
    const bool is_plain = isalnum((unsigned char)*problem) && !problem[length] && length <= LONGEST_STEM;
    return is_plain ? g_strdup_printf("%s-%s", problem, kind)
                    : g_strdup_printf("problem.%zu-%s", number, kind);
}

struct plot plot_compose(const struct ranking *ranking, enum plot_kind kind, size_t number)
{
    static const struct {
        const char *name, *template;
        void (*compose)(struct draft *draft);
    } kinds[PLOT_KINDS] = {
        [PLOT_WORST] = {"worst", "reports/assets/worst.gp", compose_worst},
        [PLOT_GROWTH] = {"growth", "reports/assets/growth.gp", compose_growth},
    };
    struct plot plot = {.stem = stem_of(ranking->problem, kinds[kind].name, number),
                        .script = g_string_new(NULL),
                        .data = g_string_new(NULL),
                        .shown = g_string_new(NULL),
                        .svg = g_string_new(NULL)};
    if (kind == PLOT_GROWTH && ranking->sweep_sizes < 2)
        return plot;
    struct draft draft = {&plot, ranking, g_string_new(NULL), INFINITY, 0};
    g_string_append_printf(draft.settings, "data = \"./%s.dat\"\ncount = %zu\nwork = \"%s\"\n", plot.stem,
                           ranking->count, unit_of_work(ranking));
    kinds[kind].compose(&draft);
    g_string_append_printf(draft.settings, "least_time = %.9g\nmost_time = %.9g\n", draft.least, draft.most);
    text_add_filled(plot.script, asset_string("reports/assets/common.gp"),
                    (const char *const[]){"{stem}", "{settings}"},
                    (const char *const[]){plot.stem, draft.settings->str}, 2);
    asset_append(kinds[kind].template, plot.script);
    text_free(draft.settings);
    return plot;
}

void plot_free(struct plot *plot)
{
    free(plot->stem);
    text_free(plot->script);
    text_free(plot->data);
    text_free(plot->shown);
    text_free(plot->svg);
}
