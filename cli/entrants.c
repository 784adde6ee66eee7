#include "cli/entrants.h"

#include "harness/support/interrupt.h"
#include "harness/support/notice.h"
#include "harness/support/path.h"
#include "reports/console.h"
#include "reports/findings.h"

#include <ctype.h>

/* Takes `reason`. */
static void skip(struct invocation *invocation, const struct problem *problem, const char *name, char *reason)
{
    json_t *row = json_add_row(invocation->json, "skipped");
    json_put_string(row, "problem", problem->name);
    json_put_string(row, "solution", name);
    json_put_string(row, "reason", reason);
    notice(NOTICE_NOTE, "%s is skipped: %s", name, reason);
    free(reason);
}

static bool enter(struct entrants *entrants, struct invocation *invocation, const struct problem *problem,
                  const char *name)
{
    struct error *error = &invocation->breakdown.error;
    const bool is_bare = problem->variants.count > 0 && !strchr(name, '/');
    const struct variant *variant = is_bare ? catalog_find_variant(problem, name, error) : NULL;
    struct solution *solution = &entrants->solutions[entrants->count];
    if (variant && path_exists(name))
        notice(NOTICE_WARNING, "%s means the built-in variant; write ./%s for the file", name, name);
    if (variant && cpu_missing(variant->needs)) {
        skip(invocation, problem, name, string_printf("it needs %s", cpu_missing(variant->needs)));
        return true;
    }
    if (variant) {
        solution_open_variant(solution, problem, variant);
    } else if (is_bare && !path_exists(name) && !strchr(name, '.')) {
        return false;
    } else if (!solution_open_program(solution, problem, name, error)) {
        solution_close(solution);
        return false;
    }
    result_init(&entrants->results[entrants->count++], solution);
    return true;
}

bool entrants_open(struct entrants *entrants, struct invocation *invocation, const struct problem *problem,
                   char *const *names, size_t count)
{
    struct error *error = &invocation->breakdown.error;
    const size_t total = count > 0 ? count : problem->variants.count;
    if (total == 0 || total > MAX_SOLUTIONS)
        return total ? fail(error, "a run can take %d solutions at most", MAX_SOLUTIONS)
                     : fail(error, "name a solution: a source file or an executable");
    entrants->solutions = memory_zeroed(total, sizeof *entrants->solutions);
    entrants->results = memory_zeroed(total, sizeof *entrants->results);
    for (size_t i = 0; i < total; i++)
        if (!enter(entrants, invocation, problem, count > 0 ? names[i] : problem->variants.items[i].name))
            return false;
    return entrants->count > 0 || fail(error, "this processor can run none of the solutions that were named");
}

void entrants_close(struct entrants *entrants)
{
    for (size_t i = 0; i < entrants->count; i++) {
        result_free(&entrants->results[i]);
        solution_close(&entrants->solutions[i]);
    }
    free(entrants->solutions);
    free(entrants->results);
}

/* Quoted so that a shell reads it back as one word, and runs nothing. */
static void add_word(struct text *command, const char *word)
{
    bool is_plain = *word && *word != '=';
    for (const char *at = word; *at; at++)
        is_plain &= isalnum((unsigned char)*at) || strchr("_-+=/.,:", *at);
    text_add(command, command->length ? " " : "");
    text_add(command, is_plain ? "" : "'");
    text_add_filled(command, word, (const char *const[]){"'"}, (const char *const[]){"'\\''"}, 1);
    text_add(command, is_plain ? "" : "'");
}

static void add_operand(struct text *command, const char *path)
{
    char *unlike_an_option = string_printf("%s%s", *path == '-' ? "./" : "", path);
    add_word(command, unlike_an_option);
    free(unlike_an_option);
}

static char *compose_replay(const struct invocation *invocation, const struct result *result)
{
    const struct options *options = &invocation->options;
    const struct problem *problem = result->solution->problem;
    struct text command = {0};
    add_word(&command, invocation->program);
    add_word(&command, "test");
    if (problem->typing)
        add_word(&command, problem->name);
    else if (path_is_folder(options->operands.items[0]))
        add_operand(&command, options->operands.items[0]);
    for (size_t i = 0; i < options->replayed.count; i++)
        add_word(&command, options->replayed.items[i]);
    add_operand(&command, solution_name(result->solution));
    add_operand(&command, result->saved);
    return text_release(&command);
}

json_t *entrants_report(struct invocation *invocation, struct result *result, const struct plan *plan,
                        const char *key)
{
    if (interrupted() && !result_failed(result) && result_cases(result) == 0) {
        skip(invocation, result->solution->problem, solution_name(result->solution),
             string_copy("it had finished no case"));
        return NULL;
    }
    char *replay = result->saved ? compose_replay(invocation, result) : NULL;
    json_t *row = json_add_row(invocation->json, key);
    findings_encode(result, replay, row);
    if (!invocation->options.json)
        findings_print(result, plan, replay);
    invocation->has_finding |= result_failed(result);
    free(replay);
    return row;
}
