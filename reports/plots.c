/* Gives each script in reports/assets its variables and its data. */
#include "reports/plots.h"

#include "harness/base/bounds.h"
#include "reports/conclusion.h"
#include "reports/units.h"

#include <inttypes.h>
#include <math.h>

enum { LONGEST_STEM = 40, MOST_FAMILIES_SHOWN = 48, MOST_COLOURS = 10 };

/* What the time axis must hold, in nanoseconds. */
struct plot_extent {
    double least, most;
};

static void extent_include(struct plot_extent *extent, double time)
{
    extent->least = MIN(extent->least, time);
    extent->most = MAX(extent->most, time);
}

static void add_time_axis(struct plot *plot, const struct ranking *ranking, struct plot_extent extent)
{
    const struct timing *row = ranking_first_row(ranking);
    plot_set_text(plot, "time_label", "%s for one %s", row->uses_cpu_time ? "CPU time" : "time",
                  row->is_process ? "process" : "call");
    plot_set_number(plot, "least_time", extent.least);
    plot_set_number(plot, "most_time", extent.most);
    plot_add_script(plot, "reports/assets/time_axis.gp");
}

static char *describe_worst(const struct timing *row)
{
    if (row->is_timeout)
        return g_strdup_printf("TLE on %s", row->family);
    return g_strdup_printf("%s on %s", figure_time(timing_time(row).value).text, row->family);
}

/* The floor as it was beside the fastest solution, where it matters most. */
static double floor_of(const struct ranking *ranking)
{
    const struct timing *fastest = NULL;
    for (size_t i = 0; i < ranking->entries->len; i++) {
        const struct ranking_entry *entry = ranking->entries->pdata[i];
        const struct timing *row = entry->slowest;
        if (row && (!fastest || timing_time(row).value < timing_time(fastest).value))
            fastest = row;
    }
    return fastest ? timing_floor(fastest) : 1;
}

/* The time limits that the solutions have, as doubles, each once. Calls have none. */
static GArray *distinct_limits(const struct ranking *ranking)
{
    GArray *limits = g_array_new(FALSE, FALSE, sizeof(double));
    for (size_t i = 0; i < ranking->entries->len; i++) {
        const struct ranking_entry *entry = ranking->entries->pdata[i];
        bool is_new = entry->worst->time_limit > 0;
        for (size_t j = 0; j < limits->len; j++)
            is_new &= g_array_index(limits, double, j) != entry->worst->time_limit;
        if (is_new)
            g_array_append_val(limits, entry->worst->time_limit);
    }
    return limits;
}

static bool compose_worst(struct plot *plot, const struct ranking *ranking)
{
    g_autoptr(GPtrArray) names = words_new();
    g_autoptr(GPtrArray) notes = words_new();
    const double floor_time = floor_of(ranking);
    struct plot_extent extent = {.least = floor_time, .most = floor_time};
    g_string_append(plot->data, "# solution; median, low, high and time limit (ns); 1 for a time-out\n");
    for (size_t i = 0; i < ranking->entries->len; i++) {
        const struct ranking_entry *entry = ranking->entries->pdata[i];
        const struct timing *row = entry->worst;
        const struct estimate time = timing_time(row);
        words_add(names, row->label);
        g_ptr_array_add(notes, describe_worst(row));
        g_string_append_printf(plot->data, "%zu %.9g %.9g %.9g %.9g %d\n", i + 1, time.value, time.low,
                               time.high, row->time_limit, row->is_timeout);
        extent_include(&extent, time.low);
        extent_include(&extent, MAX(time.high, row->time_limit));
    }
    g_autoptr(GArray) limits = distinct_limits(ranking);
    if (limits->len > 0) {
        const double first_limit = g_array_index(limits, double, 0);
        plot_set_number(plot, "first_limit", first_limit);
        if (limits->len == 1)
            plot_set_text(plot, "limit_note", "limit %s", figure_time(first_limit).text);
        else
            plot_set_text(plot, "limit_note", "time limits");
    }
    g_autofree char *subject = conclusion_subject(ranking);
    plot_set_text(plot, "heading", "%s: each solution at its worst", subject);
    plot_set_texts(plot, "name", names);
    plot_set_texts(plot, "note", notes);
    plot_set_text(plot, "floor_note", "floor %s", figure_time(floor_time).text);
    plot_set_number(plot, "floor_time", floor_time);
    add_time_axis(plot, ranking, extent);
    return true;
}

/* The time-out at which the curve ends, or NULL. */
static const struct timing *end_of_curve(const struct ranking *ranking, const struct ranking_entry *entry)
{
    const struct timing *last = entry->curve->pdata[entry->curve->len - 1];
    const struct timing *row = ranking_find(ranking, last->label, last->family);
    return row && row->is_timeout && row->size >= last->size ? row : NULL;
}

static char *describe_curve(const struct ranking_entry *entry, const struct timing *timeout)
{
    const struct timing *first = entry->curve->pdata[0];
    GString *name = g_string_new(NULL);
    g_string_printf(name, "%s on %s", first->label, first->family);
    if (entry->has_growth)
        g_string_append_printf(name, ": %s", figure_growth(entry->growth.exponent).text);
    if (timeout)
        g_string_append_printf(name, ", TLE at %s", figure_count((uint64_t)timeout->size).text);
    return g_string_free(name, FALSE);
}

static void add_point(struct plot *plot, const struct timing *row, int ending, struct plot_extent *times,
                      struct plot_extent *sizes)
{
    const struct estimate time = timing_time(row);
    g_string_append_printf(plot->data, "%" PRId64 " %.9g %.9g %.9g %d\n", row->size, time.value, time.low,
                           time.high, ending);
    extent_include(times, time.low);
    extent_include(times, time.high);
    extent_include(sizes, (double)row->size);
}

static void add_limit_lines(struct plot *plot, const struct ranking *ranking, struct plot_extent *times)
{
    g_autoptr(GArray) limits = distinct_limits(ranking);
    g_autoptr(GPtrArray) notes = words_new();
    g_autoptr(GPtrArray) values = words_new();
    for (size_t i = 0; i < limits->len; i++) {
        const double limit = g_array_index(limits, double, i);
        g_ptr_array_add(notes, g_strdup_printf("limit %s", figure_time(limit).text));
        g_ptr_array_add(values, g_strdup_printf("%.1f", limit));
        extent_include(times, 1.5 * limit); /* with room for the label */
    }
    if (limits->len == 0)
        return;
    plot_set_texts(plot, "limit_note", notes);
    plot_set_texts(plot, "limit_time", values);
}

static bool compose_growth(struct plot *plot, const struct ranking *ranking)
{
    enum { MEASURED, BEFORE_TIMEOUT, TIMEOUT };
    g_autoptr(GPtrArray) names = words_new();
    struct plot_extent times = {.least = INFINITY};
    struct plot_extent sizes = {.least = INFINITY};
    bool has_line = false;
    g_string_append(plot->data, "# a block for each solution: size; median, low and high (ns); time-out\n");
    for (size_t i = 0; i < ranking->entries->len; i++) {
        const struct ranking_entry *entry = ranking->entries->pdata[i];
        const size_t points = entry->curve->len;
        if (points == 0)
            continue;
        const struct timing *timeout = end_of_curve(ranking, entry);
        for (size_t j = 0; j < points; j++)
            add_point(plot, entry->curve->pdata[j], timeout && j + 1 == points ? BEFORE_TIMEOUT : MEASURED,
                      &times, &sizes);
        if (timeout)
            add_point(plot, timeout, TIMEOUT, &times, &sizes);
        g_string_append(plot->data, "\n\n");
        g_ptr_array_add(names, describe_curve(entry, timeout));
        has_line |= points > 1;
    }
    if (!has_line)
        return false;
    plot_set_text(plot, "heading", "%s: time against size", ranking->problem);
    plot_set_texts(plot, "name", names);
    plot_set_number(plot, "least_size", sizes.least);
    plot_set_number(plot, "most_size", sizes.most);
    add_limit_lines(plot, ranking, &times);
    add_time_axis(plot, ranking, times);
    return true;
}

/* A row of the heat map. */
struct family_line {
    char *family;
    double heat; /* the greatest of its cells' */
};

/* The median of the solution's measured times over the families, or 1 if it has none. */
static double typical_time(const struct ranking *ranking, const char *label)
{
    double *times = g_new(double, ranking->families->len);
    size_t count = 0;
    for (size_t i = 0; i < ranking->families->len; i++) {
        const struct timing *row = ranking_find(ranking, label, ranking->families->pdata[i]);
        if (row && !row->is_timeout)
            times[count++] = timing_time(row).value;
    }
    const double median = count > 0 ? stats_median(times, count).value : 1;
    g_free(times);
    return median;
}

static int hottest_first(const void *a, const void *b)
{
    const double x = ((const struct family_line *)a)->heat;
    const double y = ((const struct family_line *)b)->heat;
    return (x < y) - (x > y);
}

/* Worst families come first, so that they are shown however many there are. */
static GArray *order_families(const struct ranking *ranking, const double *typical)
{
    const double worst_bonus = 1000;
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(struct family_line));
    for (size_t i = 0; i < ranking->families->len; i++) {
        struct family_line line = {.family = ranking->families->pdata[i], .heat = -INFINITY};
        for (size_t j = 0; j < ranking->entries->len; j++) {
            const struct ranking_entry *entry = ranking->entries->pdata[j];
            const struct timing *row = ranking_find(ranking, entry->worst->label, line.family);
            if (!row)
                continue;
            const double bonus = timings_share_input(row, entry->worst) ? worst_bonus : 0;
            line.heat = MAX(line.heat, log2(timing_time(row).value / typical[j]) + bonus);
        }
        g_array_append_val(lines, line);
    }
    g_array_sort(lines, hottest_first);
    return lines;
}

static bool compose_families(struct plot *plot, const struct ranking *ranking)
{
    if (ranking->families->len < 2)
        return false;
    g_autoptr(GPtrArray) names = words_new();
    double typical[MAX_SOLUTIONS] = {0};
    for (size_t j = 0; j < ranking->entries->len; j++) {
        const struct ranking_entry *entry = ranking->entries->pdata[j];
        words_add(names, entry->worst->label);
        typical[j] = typical_time(ranking, entry->worst->label);
    }
    g_autoptr(GArray) lines = order_families(ranking, typical);
    g_autoptr(GPtrArray) families = words_new();
    double reach = 1; /* of the colour scale, in doublings */
    g_string_append(plot->data, "# solution, family, log2(time / median), label, is worst, is a time-out\n");
    for (size_t i = 0; i < MIN(lines->len, MOST_FAMILIES_SHOWN); i++) {
        const char *family = g_array_index(lines, struct family_line, i).family;
        words_add(families, family);
        for (size_t j = 0; j < ranking->entries->len; j++) {
            const struct ranking_entry *entry = ranking->entries->pdata[j];
            const struct timing *row = ranking_find(ranking, entry->worst->label, family);
            if (!row)
                continue;
            const double time = timing_time(row).value;
            const double heat = row->is_timeout ? 0 : log2(time / typical[j]);
            g_string_append_printf(plot->data, "%zu %zu %.3f \"%s\" %d %d\n", j + 1, i + 1, heat,
                                   row->is_timeout ? "TLE" : figure_time(time).text,
                                   g_str_equal(family, entry->worst->family), row->is_timeout);
            reach = CLAMP(ceil(heat), reach, 6);
        }
    }
    g_autofree char *subject = conclusion_subject(ranking);
    if (families->len < lines->len)
        plot_set_text(plot, "heading", "%s: the slowest %u of %u", subject, families->len, lines->len);
    else
        plot_set_text(plot, "heading", "%s, family by family", subject);
    plot_set_texts(plot, "name", names);
    plot_set_texts(plot, "family", families);
    plot_set_number(plot, "reach", reach);
    return true;
}

/* From 1. Letters get their colours as they turn up, and past the last colour they share it. */
static size_t colour_of(GString *symbols, char cell)
{
    const char *known = strchr(symbols->str, cell);
    if (!known)
        g_string_append_c(symbols, cell);
    const size_t position = known ? (size_t)(known - symbols->str) : symbols->len - 1;
    return MIN(position + 1, MOST_COLOURS);
}

static void add_runs(struct plot *plot, size_t panel, const struct grid *grid, GString *symbols)
{
    for (size_t row = 0; row < grid->corner->len; row++) {
        const char *cells = grid->corner->pdata[row];
        for (size_t start = 0, end = 0; cells[start]; start = end) {
            while (cells[end] == cells[start])
                end++;
            const size_t colour = colour_of(symbols, cells[start]);
            g_string_append_printf(plot->data, "%zu %zu %zu %zu %zu\n", panel, colour, row, start, end);
            g_string_append_printf(plot->data, "%zu %zu %zu %zu %zu\n\n", panel, colour, row, end, start);
        }
    }
}

static void add_colour_key(struct plot *plot, const GString *symbols, bool is_numeric)
{
    g_autoptr(GPtrArray) key = words_new();
    for (size_t i = 0; i < MIN(symbols->len, MOST_COLOURS); i++) {
        const bool is_last = i + 1 == MOST_COLOURS;
        if (is_numeric && i == 0)
            words_add(key, "low");
        else if (is_numeric)
            words_add(key, is_last ? "high" : "");
        else if (is_last && symbols->len > MOST_COLOURS)
            words_add(key, "rest");
        else
            g_ptr_array_add(key, g_strndup(symbols->str + i, 1));
    }
    plot_set_texts(plot, "symbol", key);
    plot_set_number(plot, "is_numeric", is_numeric);
}

static bool compose_grids(struct plot *plot, const struct ranking *ranking)
{
    g_autoptr(GPtrArray) names = words_new();
    g_autoptr(GPtrArray) notes = words_new();
    g_autoptr(GString) symbols = g_string_new(NULL);
    bool is_numeric = false;
    size_t tallest = 0;
    size_t widest = 0;
    g_string_append(plot->data,
                    "# each end of each run of equal cells: panel, colour, row, this end, the other\n");
    for (size_t i = 0; i < ranking->entries->len; i++) {
        const struct ranking_entry *entry = ranking->entries->pdata[i];
        const struct timing *row = entry->climbed && entry->climbed->grid ? entry->climbed : entry->worst;
        const struct grid *grid = row->grid;
        if (!grid)
            continue;
        if (names->len == 0 && grid->is_numeric) {
            is_numeric = true;
            g_string_assign(symbols, G_CSET_DIGITS);
        }
        const bool is_whole = grid->rows <= GRID_SHOWN && grid->columns <= GRID_SHOWN;
        words_add(names, row->label);
        g_ptr_array_add(notes, g_strdup_printf("%s, %s%zu×%zu", row->is_climbed ? "climb" : row->family,
                                               is_whole ? "" : "corner of ", grid->rows, grid->columns));
        add_runs(plot, names->len, grid, symbols);
        tallest = MAX(tallest, grid->corner->len);
        widest = MAX(widest, strlen(grid->corner->pdata[0]));
    }
    if (names->len == 0 || ranking->families->len < 2)
        return false;
    plot_set_text(plot, "heading", "%s: each solution's worst grid", ranking->problem);
    plot_set_texts(plot, "name", names);
    plot_set_texts(plot, "note", notes);
    plot_set_number(plot, "side", (double)MAX(tallest, widest));
    plot_set_number(plot, "tallest", (double)tallest);
    add_colour_key(plot, symbols, is_numeric);
    return true;
}

/* A problem's name becomes part of a file's name only if it is plain. */
static char *stem_of(const char *problem, const char *kind, size_t number)
{
    const size_t length = strspn(problem, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-");
    const bool is_plain = g_ascii_isalnum(*problem) && problem[length] == '\0' && length <= LONGEST_STEM;
    if (is_plain)
        return g_strdup_printf("%s-%s", problem, kind);
    return g_strdup_printf("problem.%zu-%s", number, kind);
}

struct plot *plot_of_ranking(const struct ranking *ranking, enum plot_kind kind, size_t number)
{
    static const struct {
        const char *name; /* of its script, and in its files' */
        bool (*compose)(struct plot *plot, const struct ranking *ranking);
    } kinds[PLOT_KINDS] = {
        [PLOT_WORST] = {.name = "worst", .compose = compose_worst},
        [PLOT_GROWTH] = {.name = "growth", .compose = compose_growth},
        [PLOT_FAMILIES] = {.name = "families", .compose = compose_families},
        [PLOT_GRIDS] = {.name = "grids", .compose = compose_grids},
    };
    g_autofree char *stem = stem_of(ranking->problem, kinds[kind].name, number);
    struct plot *plot = plot_new(stem);
    if (!kinds[kind].compose(plot, ranking)) {
        plot_free(plot);
        return NULL;
    }
    g_autofree char *script = g_strdup_printf("reports/assets/%s.gp", kinds[kind].name);
    plot_add_script(plot, script);
    return plot;
}
