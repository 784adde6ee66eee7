#include "reports/record.h"

#include "harness/support/bounds.h"
#include "harness/support/decode.h"
#include "harness/support/file.h"
#include "harness/support/words.h"

enum { MOST_PROBLEMS = 64 };

/* Anything outside this, in nanoseconds or as a ratio, is damage. */
static const double least_number = 1e-15, most_number = 1e18;

static void put_estimate(json_t *row, const char *key, struct estimate estimate)
{
    char bound[32];
    json_put_real(row, key, estimate.value);
    snprintf(bound, sizeof bound, "%s_low", key);
    json_put_real(row, bound, estimate.low);
    snprintf(bound, sizeof bound, "%s_high", key);
    json_put_real(row, bound, estimate.high);
}

static void encode_timing(const struct timing *timing, json_t *row)
{
    json_put_string(row, "name", timing->name);
    json_put_string(row, "problem", timing->problem);
    json_put_string(row, "solution", timing->solution);
    json_put_string(row, "label", timing->label);
    json_put_string(row, "family", timing->family);
    json_put_count(row, "size", (uint64_t)timing->size);
    json_put_string(row, "mode", timing->is_process ? "process" : "call");
    put_estimate(row, "real_time", timing->real_time);
    json_put_real(row, "cpu_time", timing->cpu_time);
    json_put_string(row, "time_unit", "ns");
    json_put_count(row, "iterations", timing->iterations);
    json_put_count(row, "inputs", timing->inputs);
    json_put_bool(row, "checked", timing->is_checked);
    json_put_real(row, "floor_time", timing->floor_time);
    put_estimate(row, "speedup", timing->speedup);
    json_put_string(row, "comparison", comparison_name(timing->comparison));
    if (timing->is_process) {
        json_put_count(row, "peak_memory", timing->peak_bytes);
        json_put_real(row, "time_limit", timing->time_limit / 1e9);
        json_put_real(row, "time_limit_share", timing->cpu_time / timing->time_limit);
    }
}

static void encode_standing(const struct ranking *ranking, const struct standing *standing, json_t *row)
{
    json_put_string(row, "problem", ranking->problem);
    json_put_string(row, "solution", standing->worst->solution);
    json_put_string(row, "worst", standing->worst->name);
    if (standing->has_growth) {
        json_put_string(row, "growth_family", ranking->sweep);
        json_put_count(row, "growth_from", (uint64_t)standing->growth_from);
        json_put_real(row, "exponent", standing->growth.exponent);
        json_put_real(row, "r_squared", standing->growth.r_squared);
    }
}

void record_encode(const struct timings *timings, json_t *document)
{
    json_list(document, "benchmarks");
    json_list(document, "summary");
    for (size_t i = 0; i < timings->count; i++)
        encode_timing(&timings->items[i], json_add_row(document, "benchmarks"));
    struct rankings rankings = rankings_of(timings);
    for (size_t i = 0; i < rankings.count; i++)
        for (size_t j = 0; j < rankings.items[i].count; j++)
            encode_standing(&rankings.items[i], &rankings.items[i].items[j],
                            json_add_row(document, "summary"));
    rankings_free(&rankings);
}

/* Reads the members of one row, and remembers the first that is wrong. */
struct reader {
    const json_t *row;
    char wrong[32];
};

enum { REQUIRED = -1 };

static void reject(struct reader *reader, const char *key)
{
    if (!*reader->wrong)
        snprintf(reader->wrong, sizeof reader->wrong, "%s", key);
}

static char *get_string(struct reader *reader, const char *key, const char *fallback)
{
    const char *string =
        json_get_string(reader->row, key, json_object_get(reader->row, key) ? NULL : fallback);
    if (!string)
        reject(reader, key);
    return g_strdup(string ? string : "");
}

static double get_number(struct reader *reader, const char *key, double least, double fallback)
{
    const json_t *member = json_object_get(reader->row, key);
    const double value = json_is_number(member) ? json_number_value(member) : member ? REQUIRED : fallback;
    if (value >= least && value <= most_number)
        return value;
    reject(reader, key);
    return 1;
}

static struct estimate get_estimate(struct reader *reader, const char *key)
{
    char bound[32];
    struct estimate estimate = {.value = get_number(reader, key, least_number, REQUIRED)};
    snprintf(bound, sizeof bound, "%s_low", key);
    estimate.low = get_number(reader, bound, least_number, estimate.value);
    snprintf(bound, sizeof bound, "%s_high", key);
    estimate.high = get_number(reader, bound, least_number, estimate.value);
    /* Someone who edits a time by hand seldom moves its interval too. */
    estimate.low = MIN(estimate.low, estimate.value);
    estimate.high = MAX(estimate.high, estimate.value);
    return estimate;
}

static bool has_word(const struct reader *reader, const char *key, const char *word)
{
    return g_str_equal(json_get_string(reader->row, key, ""), word);
}

static struct timing decode_timing(struct reader *reader)
{
    struct timing timing = {.is_process = has_word(reader, "mode", "process")};
    timing.name = get_string(reader, "name", NULL);
    timing.problem = get_string(reader, "problem", NULL);
    timing.solution = get_string(reader, "solution", NULL);
    timing.label = get_string(reader, "label", timing.solution);
    timing.family = get_string(reader, "family", NULL);
    timing.size = (int64_t)get_number(reader, "size", 0, REQUIRED);
    timing.is_checked = !json_is_false(json_object_get(reader->row, "checked"));
    timing.real_time = get_estimate(reader, "real_time");
    timing.cpu_time = get_number(reader, "cpu_time", 0, timing.real_time.value);
    timing.floor_time = get_number(reader, "floor_time", least_number, REQUIRED);
    timing.iterations = (uint64_t)get_number(reader, "iterations", 0, 0);
    timing.inputs = (uint64_t)get_number(reader, "inputs", 0, 0);
    timing.speedup = get_estimate(reader, "speedup");
    timing.peak_bytes = (uint64_t)get_number(reader, "peak_memory", 0, 0);
    timing.time_limit = get_number(reader, "time_limit", 0, 0) * 1e9;
    while (timing.comparison < COMPARISONS &&
           !has_word(reader, "comparison", comparison_name(timing.comparison)))
        timing.comparison++;
    if (timing.comparison == COMPARISONS)
        reject(reader, "comparison");
    if (!timing.is_process && !has_word(reader, "mode", "call"))
        reject(reader, "mode");
    if (!has_word(reader, "time_unit", "ns"))
        reject(reader, "time_unit");
    return timing;
}

static bool decode_timings(const json_t *rows, struct timings *timings, struct error *error)
{
    json_t *names = json_object();
    json_t *problems = json_object();
    bool ok = json_array_size(rows) <= MAX_TIMINGS || fail(error, "it has more than %d rows", MAX_TIMINGS);
    for (size_t i = 0; i < json_array_size(rows) && ok; i++) {
        struct reader reader = {.row = json_array_get(rows, i)};
        LIST_PUSH(timings, decode_timing(&reader));
        const struct timing *timing = &timings->items[i];
        json_put_bool(names, timing->name, true);
        json_put_bool(problems, timing->problem, true);
        if (*reader.wrong)
            ok = fail(error, "damaged results: row %zu of \"benchmarks\" has no valid \"%s\"", i + 1,
                      reader.wrong);
        else if (json_object_size(names) <= i)
            ok = fail(error, "damaged results: two rows are named \"%s\"", timing->name);
        else if (json_object_size(problems) > MOST_PROBLEMS)
            ok = fail(error, "it has more than %d problems", MOST_PROBLEMS);
    }
    json_decref(names);
    json_decref(problems);
    return ok;
}

bool record_decode(struct record *record, json_t *document, struct error *error)
{
    record->json = json_incref(document);
    const double format = json_number_value(json_object_get(document, "format"));
    const json_t *rows = json_object_get(document, "benchmarks");
    if (format > JSON_FORMAT)
        return fail(error, "it has format %g, from a newer gauntlet; this one reads format %d", format,
                    JSON_FORMAT);
    if (format < 1 || !json_is_array(rows))
        return fail(error, "not the results of gauntlet bench: it has no valid \"%s\"",
                    format < 1 ? "format" : "benchmarks");
    if (!decode_timings(rows, &record->timings, error))
        return false;
    record->rankings = rankings_of(&record->timings);
    for (size_t i = 0; i < record->rankings.count; i++)
        if (record->rankings.items[i].count > MAX_SOLUTIONS)
            return fail(error, "it has more than %d solutions to one problem", MAX_SOLUTIONS);
    return true;
}

bool record_read(struct record *record, const char *path, struct error *error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (!decode_file(path, MAX_RESULTS_BYTES, decode_unicode, text, error)) {
        return false;
    }
    json_error_t cause;
    json_t *document = json_loadb(text->str, text->len, JSON_REJECT_DUPLICATES, &cause);
    const bool ok = document && record_decode(record, document, error);
    if (!document)
        error_set(error, "%s:%d: damaged results: %s", file_label(path), MAX(cause.line, 1), cause.text);
    else if (!ok)
        error_prefix(error, "%s: ", file_label(path));
    json_decref(document);
    return ok;
}

const char *record_context(const struct record *record, const char *key)
{
    return json_get_string(json_object_get(record->json, "context"), key, "unknown");
}

void record_free(struct record *record)
{
    rankings_free(&record->rankings);
    timings_free(&record->timings);
    json_decref(record->json);
}
