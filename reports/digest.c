#include "reports/digest.h"

#include "harness/run/outcome.h"
#include "reports/console.h"
#include "reports/units.h"

#include <inttypes.h>

static const struct timing *fastest_except(const struct ranking *ranking, const struct timing *except)
{
    const struct timing *best = NULL;
    for (size_t i = 0; i < ranking->count; i++) {
        const struct timing *worst = ranking->items[i].worst;
        if (worst != except && (!best || worst->real_time.value < best->real_time.value))
            best = worst;
    }
    return best;
}

/* Turns were paired only within one family, and only with the baseline. */
static bool were_paired(const struct timing *a, const struct timing *b)
{
    return g_str_equal(a->family, b->family) &&
           (a->comparison == COMPARISON_BASELINE || b->comparison == COMPARISON_BASELINE);
}

static double ratio_of(const struct timing *slow, const struct timing *fast)
{
    return were_paired(slow, fast) ? fast->speedup.value / slow->speedup.value
                                   : slow->real_time.value / fast->real_time.value;
}

/* How the fastest stands to another. Rows that were not paired must be clearly apart. */
static enum conclusion lead_of(const struct timing *best, const struct timing *other)
{
    const double clearly = 1.03;
    const enum conclusion paired =
        best->comparison == COMPARISON_BASELINE ? other->comparison : best->comparison;
    if (!were_paired(best, other))
        return best->real_time.high * clearly < other->real_time.low ? COMPARISON_FASTER
                                                                     : COMPARISON_INCONCLUSIVE;
    if (paired == COMPARISON_SAME || paired == COMPARISON_INCONCLUSIVE)
        return paired;
    return ratio_of(other, best) > 1 ? COMPARISON_FASTER : COMPARISON_INCONCLUSIVE;
}

char *digest_conclusion(const struct ranking *ranking)
{
    const struct timing *baseline = ranking->items[0].worst;
    const struct timing *best = fastest_except(ranking, NULL);
    const struct timing *next = fastest_except(ranking, best);
    const enum conclusion lead = next ? lead_of(best, next) : COMPARISON_BASELINE;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append_printf(text, "On %s at size %s, ", ranking->problem,
                           figure_count((uint64_t)ranking->size).text);
    if (!next)
        g_string_append_printf(text, "%s takes", best->label);
    else if (lead == COMPARISON_FASTER)
        g_string_append_printf(text, "%s is the %s:", best->label,
                               ranking->count == 2 ? "faster" : "fastest");
    else
        g_string_append_printf(text, "%s and %s %s:", best->label, next->label,
                               lead == COMPARISON_SAME ? "take the same time"
                                                       : "are too close to tell apart");
    g_string_append_printf(text, " %s %s%s", figure_time(best->real_time.value).text,
                           ranking->families > 1 ? "in the worst case" : "on ",
                           ranking->families > 1 ? "" : best->family);
    const struct timing *rival = best == baseline ? next : baseline;
    if (rival && lead_of(best, rival) == COMPARISON_FASTER)
        g_string_append_printf(text, "; %s takes %s, %s as long", rival->label,
                               figure_time(rival->real_time.value).text,
                               figure_ratio(ratio_of(rival, best)).text);
    g_string_append_c(text, '.');
    return g_string_free(g_steal_pointer(&text), FALSE);
}

const char *digest_caveat(const struct record *record)
{
    if (json_is_true(json_object_get(record->json, "interrupted")))
        return "The run was interrupted, so families or sizes may be missing.";
    return record->timings.count == 0 ? "Nothing was timed." : NULL;
}

static void add_time(struct table *table, const struct timing *row)
{
    const struct estimate time = row->real_time;
    table_add(table, "%s", figure_time(time.value).text);
    const double percent = 100 * MAX(time.high - time.value, time.value - time.low) / time.value;
    if (percent < 100)
        table_add(table, "±%.1f%%", percent);
    else
        table_add(table, "noisy");
}

static void add_usage(struct table *table, const struct timing *row)
{
    if (!row->is_process)
        return;
    table_add(table, "%s", figure_time(row->cpu_time).text);
    table_add(table, "%s",
              row->time_limit > 0 ? figure_percent(100 * row->cpu_time / row->time_limit).text : "");
    table_add(table, "%s", figure_memory(row->peak_bytes).text);
}

struct table digest_worst_cases(const struct ranking *ranking)
{
    const bool is_process = ranking->items[0].worst->is_process;
    const bool has_growth = ranking->sweep_sizes >= LEAST_GROWTH_POINTS;
    struct table table = {0};
    table_add_headings(&table, "solution|worst family|>time|>95%");
    table_add_headings(&table, is_process ? ">CPU|>of limit|>memory|>floor" : ">floor|>over floor");
    table_add_headings(&table, has_growth ? "growth" : "");
    for (size_t i = 0; i < ranking->count; i++) {
        const struct standing *standing = &ranking->items[i];
        const struct timing *row = standing->worst;
        table_add(&table, "%s", row->label);
        table_add(&table, "%s%s", row->family, row->is_checked ? "" : " (unchecked)");
        add_time(&table, row);
        add_usage(&table, row);
        table_add(&table, "%s", figure_time(row->floor_time).text);
        if (!is_process)
            table_add(&table, "%s", figure_ratio(row->real_time.value / row->floor_time).text);
        if (has_growth && !standing->has_growth)
            table_add(&table, "hidden by start-up");
        else if (has_growth)
            table_add(&table, "%s (R² %.3f)", figure_growth(standing->growth.exponent).text,
                      standing->growth.r_squared);
    }
    return table;
}

struct table digest_rows(const struct ranking *ranking, bool only_headline_input)
{
    const struct timings *timings = ranking->timings;
    struct table table = {0};
    table_add_headings(&table, "solution|family|>size|>time|>95%|>speedup|interval|comparison");
    for (const struct timing *row = timings->items; row < timings->items + timings->count; row++) {
        if (!g_str_equal(row->problem, ranking->problem) ||
            (only_headline_input &&
             (row->size != ranking->size || !g_str_equal(row->family, ranking->sweep))))
            continue;
        table_add(&table, "%s", row->label);
        table_add(&table, "%s%s", row->family, row->is_checked ? "" : " (unchecked)");
        table_add(&table, "%s", figure_count((uint64_t)row->size).text);
        add_time(&table, row);
        if (row->comparison == COMPARISON_BASELINE) {
            table_add(&table, "1×");
            table_add(&table, "%s", "");
        } else {
            table_add(&table, "%s", figure_ratio(row->speedup.value).text);
            table_add(&table, "%s to %s", figure_ratio(row->speedup.low).text,
                      figure_ratio(row->speedup.high).text);
        }
        table_add(&table, "%s", comparison_name(row->comparison));
    }
    return table;
}

static struct figure count_in(const json_t *row, const char *key)
{
    return figure_count((uint64_t)json_integer_value(json_object_get(row, key)));
}

struct table digest_checks(const struct record *record)
{
    static const char *const lists[] = {"checked", "failed", "skipped"};
    struct table table = {0};
    table_add_headings(&table, "problem|solution|verdict|detail");
    for (size_t i = 0; i < COUNT(lists); i++) {
        const json_t *rows = json_object_get(record->json, lists[i]);
        for (size_t j = 0; j < json_array_size(rows); j++) {
            const json_t *row = json_array_get(rows, j);
            const bool is_ce = g_str_equal(json_get_string(row, "verdict", ""), verdict_code(VERDICT_CE));
            const char *cause = is_ce ? verdict_meaning(VERDICT_CE)
                                      : json_get_string(row, "message", json_get_string(row, "reason", NULL));
            table_add(&table, "%s", json_get_string(row, "problem", ""));
            table_add(&table, "%s", json_get_string(row, "solution", ""));
            table_add(&table, "%s", json_get_string(row, "verdict", "skipped"));
            if (i == 0)
                table_add(&table, "agreed with the oracle on %s inputs, of sizes %s to %s",
                          count_in(row, "cases").text, count_in(row, "min_size").text,
                          count_in(row, "max_size").text);
            else
                table_add(&table, "not timed%s%.*s", cause ? ": " : "", cause ? (int)strcspn(cause, "\n") : 0,
                          cause ? cause : "");
        }
    }
    return table;
}

struct table digest_context(const struct record *record)
{
    static const char *const keys[] = {"date", "cpu", "system", "compiler", "flags", "version", "seed"};
    struct table table = {0};
    table_add_headings(&table, "what|value");
    for (size_t i = 0; i < COUNT(keys); i++) {
        table_add(&table, "%s", keys[i]);
        table_add(&table, "%s", record_context(record, keys[i]));
    }
    const json_t *programs = json_object_get(json_object_get(record->json, "context"), "toolchains");
    for (size_t i = 0; i < json_array_size(programs); i++) {
        table_add(&table, "%s", json_get_string(json_array_get(programs, i), "solution", ""));
        table_add(&table, "%s", json_get_string(json_array_get(programs, i), "command", ""));
    }
    return table;
}

struct table digest_numbers(const struct record *record)
{
    struct table table = {0};
    table_add_headings(
        &table, "name|problem|solution|family|size|mode|real_time|real_time_low|real_time_high|cpu_time|"
                "floor_time|speedup|speedup_low|speedup_high|time_unit|iterations|comparison|peak_memory");
    for (size_t i = 0; i < record->timings.count; i++) {
        const struct timing *row = &record->timings.items[i];
        const char *const names[] = {row->name, row->problem, row->solution, row->family};
        const double numbers[] = {row->real_time.value, row->real_time.low, row->real_time.high,
                                  row->cpu_time,        row->floor_time,    row->speedup.value,
                                  row->speedup.low,     row->speedup.high};
        for (size_t j = 0; j < COUNT(names); j++)
            table_add(&table, "%s", names[j]);
        table_add(&table, "%" PRId64, row->size);
        table_add(&table, "%s", row->is_process ? "process" : "call");
        for (size_t j = 0; j < COUNT(numbers); j++)
            table_add(&table, "%.9g", numbers[j]);
        table_add(&table, "ns");
        table_add(&table, "%" PRIu64, row->iterations);
        table_add(&table, "%s", comparison_name(row->comparison));
        table_add(&table, "%.0" PRIu64, row->peak_bytes); /* this precision prints nothing for 0 */
    }
    return table;
}

static void print_and_free(struct table table)
{
    console_newline();
    table_print(&table);
    table_free(&table);
}

void digest_print(const struct record *record)
{
    enum { FEW_INPUTS = 4 };
    if (digest_caveat(record))
        console_line("%s", digest_caveat(record));
    for (size_t i = 0; i < record->rankings.count; i++) {
        const struct ranking *ranking = &record->rankings.items[i];
        char *conclusion = digest_conclusion(ranking);
        console_write(STYLE_STRONG, "%s", conclusion);
        console_newline();
        print_and_free(digest_worst_cases(ranking));
        if (ranking->count > 1)
            print_and_free(digest_rows(ranking, ranking->families * ranking->sweep_sizes > FEW_INPUTS));
        console_newline();
        free(conclusion);
    }
}

static void add_markdown_and_free(struct table table, GString *text)
{
    g_string_append_c(text, '\n');
    table_as_markdown(&table, text);
    table_free(&table);
}

void digest_as_markdown(const struct record *record, GString *text)
{
    g_string_append(text, "# Benchmark\n");
    if (digest_caveat(record))
        g_string_append_printf(text, "\n%s\n", digest_caveat(record));
    for (size_t i = 0; i < record->rankings.count; i++) {
        const struct ranking *ranking = &record->rankings.items[i];
        char *conclusion = digest_conclusion(ranking);
        g_string_append_c(text, '\n');
        markdown_add_escaped(text, conclusion);
        g_string_append_c(text, '\n');
        add_markdown_and_free(digest_worst_cases(ranking), text);
        add_markdown_and_free(digest_rows(ranking, false), text);
        free(conclusion);
    }
    add_markdown_and_free(digest_checks(record), text);
    add_markdown_and_free(digest_context(record), text);
}
