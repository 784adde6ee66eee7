#include "cli/invocation.h"
#include "reports/console.h"
#include "reports/record.h"
#include "reports/table.h"
#include "reports/units.h"

static const double usual_threshold = 5;

static const char *const kind_names[] = {
    [CHANGE_SAME] = "same",          [CHANGE_FASTER] = "faster", [CHANGE_SLOWER] = "slower",
    [CHANGE_NOISE] = "inconclusive", [CHANGE_ADDED] = "added",   [CHANGE_REMOVED] = "removed",
};

static void warn_of_differences(const struct record *before, const struct record *after, json_t *json)
{
    static const char *const keys[] = {"cpu", "system", "compiler", "flags"};
    json_t *differences = json_list(json, "differences");
    for (size_t i = 0; i < COUNT(keys); i++) {
        const char *old = record_context(before, keys[i]);
        const char *new = record_context(after, keys[i]);
        if (g_str_equal(old, new))
            continue;
        notice(NOTICE_WARNING, "the runs are from different machines or builds: %s was \"%s\", and is \"%s\"",
               keys[i], old, new);
        json_append_string(differences, keys[i]);
    }
}

static void add_change(const struct change *change, struct table *table, json_t *row)
{
    const struct timing *either = change->before ? change->before : change->after;
    const struct timing *const sides[] = {change->before, change->after};
    static const char *const keys[] = {"old_time", "new_time"};
    json_put_string(row, "name", either->name);
    table_add(table, "%s", either->name);
    for (size_t i = 0; i < COUNT(sides); i++) {
        if (sides[i])
            json_put_real(row, keys[i], sides[i]->real_time.value);
        table_add(table, "%s", sides[i] ? figure_time(sides[i]->real_time.value).text : "");
    }
    if (change->before && change->after) {
        json_put_real(row, "change_percent", change->percent);
        table_add(table, "%+.1f%%", change->percent);
    } else {
        table_add(table, "%s", "");
    }
    json_put_string(row, "comparison", kind_names[change->kind]);
    table_add(table, "%s", kind_names[change->kind]);
}

static bool compare(struct invocation *invocation, const struct record *before, const struct record *after)
{
    const double threshold =
        invocation->options.has_threshold ? invocation->options.threshold : usual_threshold;
    struct changes changes = {0};
    struct table table = {0};
    size_t shared = 0;
    size_t slower = 0;
    warn_of_differences(before, after, invocation->json);
    timings_compare(&before->timings, &after->timings, threshold, &changes);
    table_add_headings(&table, "name|>old|>new|>change|comparison");
    for (size_t i = 0; i < changes.count; i++) {
        add_change(&changes.items[i], &table, json_add_row(invocation->json, "results"));
        shared += changes.items[i].before && changes.items[i].after;
        slower += changes.items[i].kind == CHANGE_SLOWER;
    }
    json_put_real(invocation->json, "threshold", threshold);
    json_put_count(invocation->json, "regressions", slower);
    invocation->has_finding = slower > 0;
    if (shared > 0 && !invocation->options.json) {
        table_print(&table);
        console_write(slower ? STYLE_BAD : STYLE_GOOD,
                      "%zu of %zu row%s slowed by more than %g%% and beyond the noise.", slower, shared,
                      plural(shared), threshold);
        console_newline();
    }
    table_free(&table);
    free(changes.items);
    return shared > 0 || fail(&invocation->harness_error.error, "the two runs have no row in common");
}

bool command_compare(struct invocation *invocation)
{
    const GPtrArray *paths = invocation->options.operands;
    struct error *error = &invocation->harness_error.error;
    if (paths->len != 2)
        return fail(error, "compare takes two files: OLD.json and NEW.json");
    struct record before = {0};
    struct record after = {0};
    const bool ok = record_read(&before, words_at(paths, 0), error) &&
                    record_read(&after, words_at(paths, 1), error) && compare(invocation, &before, &after);
    record_free(&before);
    record_free(&after);
    return ok;
}
