/* A member that release 1.0.0 did not write is optional here. */
#include "reports/results_file.h"

#include "harness/base/bounds.h"
#include "harness/base/decode.h"
#include "harness/base/file.h"

#include <math.h>

enum { MOST_PROBLEMS = 64 };

/* Anything outside this, in nanoseconds or as a ratio, is damage. */
static const double least_number = 1e-15, most_number = 1e18;

/* As the fallback of a number that must be there. */
#define REQUIRED ((double)NAN)

/* Reads the members of one row, and remembers the first that is wrong. */
struct reader {
    const json_t *row;
    char wrong[32];
};

static void reject(struct reader *reader, const char *key)
{
    if (!*reader->wrong)
        g_strlcpy(reader->wrong, key, sizeof reader->wrong);
}

static bool has(const struct reader *reader, const char *key)
{
    return json_object_get(reader->row, key) != NULL;
}

static bool has_word(const struct reader *reader, const char *key, const char *word)
{
    return g_str_equal(json_get_string(reader->row, key, ""), word);
}

static char *get_string(struct reader *reader, const char *key)
{
    if (!json_is_string(json_object_get(reader->row, key)))
        reject(reader, key);
    return g_strdup(json_get_string(reader->row, key, ""));
}

static double get_number(struct reader *reader, const char *key, double least, double fallback)
{
    const json_t *member = json_object_get(reader->row, key);
    const double value = member ? json_number_value(member) : fallback;
    const bool is_number = !member || json_is_number(member);
    if (is_number && least <= value && value <= most_number)
        return value;
    reject(reader, key);
    return 1;
}

static uint64_t get_count(struct reader *reader, const char *key, double fallback)
{
    return (uint64_t)get_number(reader, key, 0, fallback);
}

static struct estimate get_estimate(struct reader *reader, const char *key, double least, double fallback)
{
    g_autofree char *low_key = g_strconcat(key, "_low", NULL);
    g_autofree char *high_key = g_strconcat(key, "_high", NULL);
    const double value = get_number(reader, key, least, fallback);
    const double low = get_number(reader, low_key, least, value);
    const double high = get_number(reader, high_key, least, value);
    /* Someone who edits a time by hand seldom moves its interval too. */
    return (struct estimate){.value = value, .low = MIN(low, value), .high = MAX(high, value)};
}

static struct speedup get_speedup(struct reader *reader, const char *ratio_key, const char *comparison_key)
{
    struct speedup speedup = {.ratio = get_estimate(reader, ratio_key, least_number, REQUIRED)};
    for (speedup.comparison = COMPARISON_BASELINE; speedup.comparison < COMPARISONS; speedup.comparison++)
        if (has_word(reader, comparison_key, speed_comparison_name(speedup.comparison)))
            return speedup;
    reject(reader, comparison_key);
    return speedup;
}

static void decode_identity(struct reader *reader, struct timing *timing)
{
    timing->name = get_string(reader, "name");
    timing->problem = get_string(reader, "problem");
    timing->solution = get_string(reader, "solution");
    timing->label = get_string(reader, has(reader, "label") ? "label" : "solution");
    timing->family = get_string(reader, "family");
    timing->size = (int64_t)get_count(reader, "size", REQUIRED);
    timing->is_given = json_is_true(json_object_get(reader->row, "given"));
    timing->is_climbed = json_is_true(json_object_get(reader->row, "climbed"));
    timing->gain = get_number(reader, "gain", 0, 0);
    timing->saved = has(reader, "saved") ? get_string(reader, "saved") : NULL;
    timing->is_process = has_word(reader, "mode", "process");
    if (!timing->is_process && !has_word(reader, "mode", "call"))
        reject(reader, "mode");
}

static void decode_measurement(struct reader *reader, struct timing *timing)
{
    timing->is_checked = !json_is_false(json_object_get(reader->row, "checked"));
    timing->uses_cpu_time = has_word(reader, "compared_by", "cpu_time");
    timing->real_time = get_estimate(reader, "real_time", least_number, REQUIRED);
    timing->cpu_time =
        get_estimate(reader, "cpu_time", timing->uses_cpu_time ? least_number : 0, timing->real_time.value);
    timing->floor_time = get_number(reader, "floor_time", least_number, REQUIRED);
    timing->floor_cpu_time = get_number(reader, "floor_cpu_time", least_number, timing->floor_time);
    timing->iterations = get_count(reader, "iterations", 0);
    timing->inputs = get_count(reader, "inputs", 0);
    timing->speedup = get_speedup(reader, "speedup", "comparison");
    if (has(reader, "peer")) {
        timing->peer = get_string(reader, "peer");
        timing->peer_speedup = get_speedup(reader, "peer_speedup", "peer_comparison");
    }
    timing->peak_bytes = get_count(reader, "peak_memory", 0);
    timing->time_limit = get_number(reader, "time_limit", 0, 0) * 1e9;
    if (!has_word(reader, "time_unit", "ns"))
        reject(reader, "time_unit");
}

static void decode_timeout(struct reader *reader, struct timing *timing)
{
    timing->time_limit = get_number(reader, "time_limit", least_number, REQUIRED) * 1e9;
    timing_fill_timeout(timing);
}

static bool is_grid_row(const char *cells, size_t width)
{
    if (!cells || width == 0 || strlen(cells) != width)
        return false;
    for (size_t i = 0; i < width; i++)
        if (!g_ascii_isgraph(cells[i]))
            return false;
    return true;
}

static struct grid *decode_grid(struct reader *reader)
{
    struct grid *grid = g_new0(struct grid, 1);
    grid->rows = get_count(reader, "rows", REQUIRED);
    grid->columns = get_count(reader, "columns", REQUIRED);
    grid->is_numeric = json_is_true(json_object_get(reader->row, "numeric"));
    grid->corner = words_new();
    const json_t *corner = json_object_get(reader->row, "corner");
    for (size_t i = 0; i < MIN(grid->rows, GRID_SHOWN); i++) {
        const char *cells = json_string_value(json_array_get(corner, i));
        if (is_grid_row(cells, MIN(grid->columns, GRID_SHOWN)))
            words_add(grid->corner, cells);
    }
    if (grid->rows == 0 || grid->corner->len < MIN(grid->rows, GRID_SHOWN))
        reject(reader, "corner");
    return grid;
}

static bool report_damage(const struct reader *reader, const char *list, size_t index, struct error *error)
{
    return fail(error, "damaged results: row %zu of \"%s\" has no valid \"%s\"", index + 1, list,
                reader->wrong);
}

/* Adds the rows of one list to the timings, and to `by_name`. */
static bool decode_rows(struct results_file *file, const char *list,
                        void (*decode)(struct reader *reader, struct timing *timing), GHashTable *by_name,
                        struct error *error)
{
    const json_t *rows = json_object_get(file->json, list);
    if (file->timings->len + json_array_size(rows) > MAX_TIMINGS)
        return fail(error, "it has more than %d rows", MAX_TIMINGS);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        struct reader reader = {.row = json_array_get(rows, i)};
        struct timing *timing = g_new0(struct timing, 1);
        g_ptr_array_add(file->timings, timing);
        decode_identity(&reader, timing);
        decode(&reader, timing);
        if (*reader.wrong)
            return report_damage(&reader, list, i, error);
        if (!g_hash_table_insert(by_name, timing->name, timing))
            return fail(error, "damaged results: two rows are named \"%s\"", timing->name);
    }
    return true;
}

/* A grid whose row is gone, as after someone has deleted rows, is passed over. */
static bool decode_grids(const struct results_file *file, GHashTable *by_name, struct error *error)
{
    const json_t *rows = json_object_get(file->json, "grids");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        struct reader reader = {.row = json_array_get(rows, i)};
        struct timing *timing = g_hash_table_lookup(by_name, json_get_string(reader.row, "name", ""));
        if (timing && !timing->grid)
            timing->grid = decode_grid(&reader);
        if (*reader.wrong)
            return report_damage(&reader, "grids", i, error);
    }
    return true;
}

static bool check_counts(const GPtrArray *timings, struct error *error)
{
    g_autoptr(GHashTable) labels_by_problem =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_hash_table_unref);
    for (size_t i = 0; i < timings->len; i++) {
        const struct timing *timing = timings->pdata[i];
        if (!g_hash_table_contains(labels_by_problem, timing->problem))
            g_hash_table_insert(labels_by_problem, timing->problem,
                                g_hash_table_new(g_str_hash, g_str_equal));
        GHashTable *labels = g_hash_table_lookup(labels_by_problem, timing->problem);
        g_hash_table_add(labels, timing->label);
        if (g_hash_table_size(labels_by_problem) > MOST_PROBLEMS)
            return fail(error, "it has more than %d problems", MOST_PROBLEMS);
        if (g_hash_table_size(labels) > MAX_SOLUTIONS)
            return fail(error, "it has more than %d solutions to one problem", MAX_SOLUTIONS);
    }
    return true;
}

static void drop_prefix(char *text, size_t length)
{
    if (text && strlen(text) > length)
        memmove(text, text + length, strlen(text + length) + 1);
}

/* Labels are for showing, so the folder that all of two or more share is left out. */
static void shorten_labels(const GPtrArray *timings)
{
    if (timings->len == 0)
        return;
    const char *first = ((const struct timing *)timings->pdata[0])->label;
    size_t shared = strlen(first);
    bool differ = false;
    for (size_t i = 1; i < timings->len; i++) {
        const char *label = ((const struct timing *)timings->pdata[i])->label;
        differ |= !g_str_equal(label, first);
        while (shared > 0 && (strncmp(label, first, shared) != 0 || label[shared] == '\0'))
            shared--;
    }
    while (shared > 0 && (first[shared - 1] != '/' || first[shared] == '\0'))
        shared--;
    for (size_t i = 0; i < timings->len && differ; i++) {
        struct timing *timing = timings->pdata[i];
        drop_prefix(timing->label, shared);
        drop_prefix(timing->peer, shared);
    }
}

bool results_file_decode(struct results_file *file, json_t *document, struct error *error)
{
    file->json = json_incref(document);
    file->timings = timings_new();
    const double format = json_number_value(json_object_get(document, "format"));
    if (format > JSON_FORMAT)
        return fail(error, "it has format %g, from a newer gauntlet; this one reads format %d", format,
                    JSON_FORMAT);
    if (format < 1)
        return fail(error, "not the results of gauntlet bench: it has no valid \"format\"");
    if (!json_is_array(json_object_get(document, "benchmarks")))
        return fail(error, "not the results of gauntlet bench: it has no valid \"benchmarks\"");

    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    if (!decode_rows(file, "benchmarks", decode_measurement, by_name, error))
        return false;
    if (!decode_rows(file, "timeouts", decode_timeout, by_name, error))
        return false;
    if (!decode_grids(file, by_name, error) || !check_counts(file->timings, error))
        return false;
    shorten_labels(file->timings);
    file->rankings = rankings_of(file->timings);
    return true;
}

bool results_file_read(struct results_file *file, const char *path, struct error *error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (!decode_file(path, MAX_RESULTS_BYTES, decode_unicode, text, error))
        return false;
    json_error_t cause;
    json_t *document = json_loadb(text->str, text->len, JSON_REJECT_DUPLICATES, &cause);
    if (!document)
        return fail(error, "%s:%d: damaged results: %s", file_label(path), MAX(cause.line, 1), cause.text);
    const bool ok = results_file_decode(file, document, error);
    if (!ok)
        error_prefix(error, "%s: ", file_label(path));
    json_decref(document);
    return ok;
}

const char *results_file_context(const struct results_file *file, const char *key)
{
    return json_get_string(json_object_get(file->json, "context"), key, "unknown");
}

void results_file_free(struct results_file *file)
{
    g_clear_pointer(&file->rankings, g_ptr_array_unref);
    g_clear_pointer(&file->timings, g_ptr_array_unref);
    json_decref(file->json);
}
