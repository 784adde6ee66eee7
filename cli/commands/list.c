#include "cli/problem_set.h"
#include "reports/console.h"
#include "reports/table.h"
#include "reports/units.h"

#include <inttypes.h>

static void encode(const struct problem *problem, json_t *row)
{
    json_put_string(row, "name", problem->name);
    json_put_string(row, "title", problem->title);
    json_put_real(row, "time_limit", problem->budget.limits.seconds);
    json_put_count(row, "memory_limit", problem->budget.limits.bytes);
    json_put_count(row, "min_size", (uint64_t)problem->sizes.low);
    json_put_count(row, "max_size", (uint64_t)problem->sizes.high);
    json_list(row, "variants");
    json_list(row, "families");
    for (size_t i = 0; i < problem->variants->len; i++) {
        const struct variant *variant = problem_variant(problem, i);
        json_t *item = json_add_row(row, "variants");
        json_put_string(item, "name", variant->name);
        json_put_string(item, "summary", variant->summary);
        json_put_bool(item, "available", !cpu_missing(variant->needs));
        json_put_string(item, "missing", cpu_missing(variant->needs));
    }
    for (size_t i = 0; i < problem->families.count; i++) {
        json_t *item = json_add_row(row, "families");
        json_put_string(item, "name", problem->families.items[i].name);
        json_put_string(item, "summary", problem->families.items[i].summary);
    }
}

static void print_names(const struct problem *problem)
{
    console_line("problem %s", problem->name);
    for (size_t i = 0; i < problem->variants->len; i++)
        console_line("variant %s", problem_variant(problem, i)->name);
    for (size_t i = 0; i < problem->families.count; i++)
        console_line("family %s", problem->families.items[i].name);
}

static void print_table(struct table *table)
{
    if (table_has_rows(table)) {
        console_newline();
        table_print(table);
    }
    table_free(table);
}

static void print(const struct problem *problem)
{
    const struct limits limits = problem->budget.limits;
    console_write(STYLE_STRONG, "%s", problem->name);
    console_line(": %s; sizes %s to %s; %g s and %" PRIu64 " MB", problem->title,
                 figure_count((uint64_t)problem->sizes.low).text,
                 figure_count((uint64_t)problem->sizes.high).text, limits.seconds, limits.bytes / MEBIBYTE);
    struct table variants = {0};
    table_add_headings(&variants, "variant|method");
    for (size_t i = 0; i < problem->variants->len; i++) {
        const struct variant *variant = problem_variant(problem, i);
        table_add(&variants, "%s", variant->name);
        if (cpu_missing(variant->needs))
            table_add(&variants, "%s (skipped: it needs %s)", variant->summary, cpu_missing(variant->needs));
        else
            table_add(&variants, "%s", variant->summary);
    }
    print_table(&variants);
    struct table families = {0};
    table_add_headings(&families, "family|inputs");
    for (size_t i = 0; i < problem->families.count; i++) {
        table_add(&families, "%s", problem->families.items[i].name);
        table_add(&families, "%s", problem->families.items[i].summary);
    }
    print_table(&families);
}

bool command_list(struct invocation *invocation)
{
    const struct options *options = &invocation->options;
    struct error *error = &invocation->harness_error.error;
    AUTO(problem_set) problems = {0};
    if (!problem_set_open(&problems, options, PROBLEM_OR_ALL, ROLE_GENERATORS | ROLE_VALIDATOR, error))
        return false;
    if (problems.operand_count > 0)
        return fail(error, "list takes one problem at most");
    for (size_t i = 0; i < problems.count; i++) {
        encode(&problems.items[i], json_add_row(invocation->json, "problems"));
        if (options->json)
            continue;
        if (i > 0 && !options->names)
            console_newline();
        if (options->names)
            print_names(&problems.items[i]);
        else
            print(&problems.items[i]);
    }
    return true;
}
