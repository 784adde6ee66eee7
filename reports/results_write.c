#include "reports/conclusion.h"
#include "reports/results_file.h"

static void put_estimate(json_t *row, const char *key, struct estimate estimate)
{
    g_autofree char *low = g_strconcat(key, "_low", NULL);
    g_autofree char *high = g_strconcat(key, "_high", NULL);
    json_put_real(row, key, estimate.value);
    json_put_real(row, low, estimate.low);
    json_put_real(row, high, estimate.high);
}

static void encode_identity(const struct timing *timing, json_t *row)
{
    json_put_string(row, "name", timing->name);
    json_put_string(row, "problem", timing->problem);
    json_put_string(row, "solution", timing->solution);
    json_put_string(row, "label", timing->label);
    json_put_string(row, "family", timing->family);
    json_put_count(row, "size", (uint64_t)timing->size);
    json_put_bool(row, "given", timing->is_given);
    json_put_bool(row, "climbed", timing->is_climbed);
    if (timing->gain > 0)
        json_put_real(row, "gain", timing->gain);
    json_put_string(row, "saved", timing->saved);
    json_put_string(row, "mode", timing->is_process ? "process" : "call");
}

static void encode_measurement(const struct timing *timing, json_t *row)
{
    encode_identity(timing, row);
    put_estimate(row, "real_time", timing->real_time);
    put_estimate(row, "cpu_time", timing->cpu_time);
    json_put_string(row, "time_unit", "ns");
    json_put_string(row, "compared_by", timing->uses_cpu_time ? "cpu_time" : "real_time");
    json_put_count(row, "iterations", timing->iterations);
    json_put_count(row, "inputs", timing->inputs);
    json_put_bool(row, "checked", timing->is_checked);
    json_put_real(row, "floor_time", timing->floor_time);
    json_put_real(row, "floor_cpu_time", timing->floor_cpu_time);
    put_estimate(row, "speedup", timing->speedup.ratio);
    json_put_string(row, "comparison", speed_comparison_name(timing->speedup.comparison));
    if (timing->peer) {
        json_put_string(row, "peer", timing->peer);
        put_estimate(row, "peer_speedup", timing->peer_speedup.ratio);
        json_put_string(row, "peer_comparison", speed_comparison_name(timing->peer_speedup.comparison));
    }
    if (timing->is_process) {
        json_put_count(row, "peak_memory", timing->peak_bytes);
        json_put_real(row, "time_limit", timing->time_limit / 1e9);
        json_put_real(row, "time_limit_share", timing->cpu_time.value / timing->time_limit);
    }
}

static void encode_timeout(const struct timing *timing, json_t *row)
{
    encode_identity(timing, row);
    json_put_real(row, "time_limit", timing->time_limit / 1e9);
}

static void encode_grid(const struct timing *timing, json_t *row)
{
    const struct grid *grid = timing->grid;
    json_put_string(row, "name", timing->name);
    json_put_count(row, "rows", grid->rows);
    json_put_count(row, "columns", grid->columns);
    json_put_bool(row, "numeric", grid->is_numeric);
    for (size_t i = 0; i < grid->corner->len; i++)
        json_append_string(json_list(row, "corner"), grid->corner->pdata[i]);
}

static void encode_entry(const struct ranking_entry *entry, json_t *row)
{
    json_put_string(row, "problem", entry->slowest->problem);
    json_put_string(row, "solution", entry->slowest->solution);
    json_put_string(row, "worst", entry->slowest->name);
    if (entry->worst->is_timeout)
        json_put_string(row, "timeout", entry->worst->name);
    if (entry->has_growth) {
        const struct timing *point = entry->curve->pdata[0];
        json_put_string(row, "growth_family", point->family);
        json_put_count(row, "growth_from", (uint64_t)entry->growth_from);
        json_put_real(row, "exponent", entry->growth.exponent);
        json_put_real(row, "r_squared", entry->growth.r_squared);
    }
}

static void encode_conclusion(const struct ranking *ranking, json_t *row)
{
    struct conclusion conclusion = conclusion_of(ranking);
    json_put_string(row, "problem", ranking->problem);
    if (conclusion.fastest)
        json_put_string(row, "fastest", conclusion.fastest->label);
    if (conclusion.next) {
        json_put_string(row, "next", conclusion.next->label);
        json_put_string(row, "comparison", speed_comparison_name(conclusion.lead));
    }
    json_put_string(row, "decide_with", conclusion.decide_with);
    for (size_t i = 0; i < conclusion.sentences->len; i++)
        json_append_string(json_list(row, "sentences"), conclusion.sentences->pdata[i]);
    conclusion_free(&conclusion);
}

void results_file_encode(const GPtrArray *timings, json_t *document)
{
    static const char *const lists[] = {"benchmarks", "timeouts", "summary", "conclusions", "grids"};
    for (size_t i = 0; i < COUNT(lists); i++)
        json_list(document, lists[i]);
    for (size_t i = 0; i < timings->len; i++) {
        const struct timing *timing = timings->pdata[i];
        if (timing->is_timeout)
            encode_timeout(timing, json_add_row(document, "timeouts"));
        else
            encode_measurement(timing, json_add_row(document, "benchmarks"));
        if (timing->grid)
            encode_grid(timing, json_add_row(document, "grids"));
    }
    g_autoptr(GPtrArray) rankings = rankings_of(timings);
    for (size_t i = 0; i < rankings->len; i++) {
        const struct ranking *ranking = rankings->pdata[i];
        encode_conclusion(ranking, json_add_row(document, "conclusions"));
        for (size_t j = 0; j < ranking->entries->len; j++) {
            const struct ranking_entry *entry = ranking->entries->pdata[j];
            if (entry->slowest)
                encode_entry(entry, json_add_row(document, "summary"));
        }
    }
}
