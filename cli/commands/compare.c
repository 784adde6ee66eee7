#include "cli/invocation.h"
#include "reports/console.h"
#include "reports/results_file.h"
#include "reports/table.h"
#include "reports/units.h"

static const double usual_threshold = 5;

static const char *const kind_names[] = {
    [CHANGE_SAME] = "same",          [CHANGE_FASTER] = "faster", [CHANGE_SLOWER] = "slower",
    [CHANGE_NOISE] = "inconclusive", [CHANGE_ADDED] = "added",   [CHANGE_REMOVED] = "removed",
};

static void warn_of_differences(const struct results_file *before, const struct results_file *after,
                                json_t *json)
{
    static const char *const keys[] = {"cpu", "system", "compiler", "flags"};
    json_t *differences = json_list(json, "differences");
    for (size_t i = 0; i < COUNT(keys); i++) {
        const char *old = results_file_context(before, keys[i]);
        const char *new = results_file_context(after, keys[i]);
        if (g_str_equal(old, new))
            continue;
        notice(NOTICE_WARNING, "the runs are from different machines or builds: %s was \"%s\", and is \"%s\"",
               keys[i], old, new);
        json_append_string(differences, keys[i]);
    }
}

/* `timing` may be NULL. */
static void add_time(const struct timing *timing, const char *key, struct table *table, json_t *row)
{
    if (!timing) {
        table_add(table, "%s", "");
        return;
    }
    json_put_real(row, key, timing->real_time.value);
    table_add(table, "%s%s", timing->is_timeout ? "> " : "", figure_time(timing->real_time.value).text);
}

static void add_change(const struct change *change, struct table *table, json_t *row)
{
    const struct timing *either = change->before ? change->before : change->after;
    json_put_string(row, "name", either->name);
    table_add(table, "%s", either->name);
    add_time(change->before, "old_time", table, row);
    add_time(change->after, "new_time", table, row);
    if (change->before && change->after) {
        json_put_real(row, "change_percent", change->percent);
        table_add(table, "%+.1f%%", change->percent);
    } else {
        table_add(table, "%s", "");
    }
    json_put_string(row, "comparison", kind_names[change->kind]);
    table_add(table, "%s", kind_names[change->kind]);
}

static bool compare(struct invocation *invocation, const struct results_file *before,
                    const struct results_file *after)
{
    const struct options *options = &invocation->options;
    const double threshold = options->has_threshold ? options->threshold : usual_threshold;
    warn_of_differences(before, after, invocation->json);
    g_autoptr(GArray) changes = timings_compare(before->timings, after->timings, threshold);
    AUTO(table) table = {0};
    table_add_headings(&table, "name|>old|>new|>change|comparison");
    size_t shared = 0;
    size_t slower = 0;
    for (size_t i = 0; i < changes->len; i++) {
        const struct change *change = &g_array_index(changes, struct change, i);
        add_change(change, &table, json_add_row(invocation->json, "results"));
        shared += change->before && change->after;
        slower += change->kind == CHANGE_SLOWER;
    }
    json_put_real(invocation->json, "threshold", threshold);
    json_put_count(invocation->json, "regressions", slower);
    invocation->has_finding = slower > 0;
    if (shared == 0)
        return fail(&invocation->harness_error.error, "the two runs have no row in common");
    if (!options->json) {
        table_print(&table);
        console_write(slower ? STYLE_BAD : STYLE_GOOD,
                      "%zu of %zu row%s slowed by more than %g%% and beyond the noise.", slower, shared,
                      plural(shared), threshold);
        console_newline();
    }
    return true;
}

bool command_compare(struct invocation *invocation)
{
    const GPtrArray *paths = invocation->options.operands;
    struct error *error = &invocation->harness_error.error;
    if (paths->len != 2)
        return fail(error, "compare takes two files: OLD.json and NEW.json");
    AUTO(results_file) before = {0};
    AUTO(results_file) after = {0};
    if (!results_file_read(&before, words_at(paths, 0), error))
        return false;
    if (!results_file_read(&after, words_at(paths, 1), error))
        return false;
    return compare(invocation, &before, &after);
}
