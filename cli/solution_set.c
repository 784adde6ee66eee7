#include "cli/solution_set.h"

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

static bool enter(struct solution_set *solutions, struct invocation *invocation,
                  const struct problem *problem, const char *name)
{
    struct error *error = &invocation->harness_error.error;
    const bool is_bare = problem->variants->len > 0 && !strchr(name, '/');
    const struct variant *variant = is_bare ? catalog_find_variant(problem, name, error) : NULL;
    struct solution *solution = &solutions->solutions[solutions->count];
    if (variant && path_exists(name))
        notice(NOTICE_WARNING, "%s means the built-in variant; write ./%s for the file", name, name);
    if (variant && cpu_missing(variant->needs)) {
        skip(invocation, problem, name, g_strdup_printf("it needs %s", cpu_missing(variant->needs)));
        return true;
    }
    if (variant) {
        solution_open_variant(solution, problem, variant);
    } else if (is_bare && !path_exists(name) && !strchr(name, '.')) {
        return false;
    } else if (!solution_open_program(solution, problem, name, name, problem->options, error)) {
        solution_close(solution);
        return false;
    }
    result_init(&solutions->results[solutions->count++], solution);
    return true;
}

bool solution_set_open(struct solution_set *solutions, struct invocation *invocation,
                       const struct problem *problem, char *const *names, size_t count)
{
    struct error *error = &invocation->harness_error.error;
    const size_t total = count > 0 ? count : problem->variants->len;
    if (total == 0 || total > MAX_SOLUTIONS)
        return total ? fail(error, "a run can take %d solutions at most", MAX_SOLUTIONS)
                     : fail(error, "name a solution: a source file or an executable");
    solutions->solutions = g_malloc0_n(total, sizeof *solutions->solutions);
    solutions->results = g_malloc0_n(total, sizeof *solutions->results);
    for (size_t i = 0; i < total; i++)
        if (!enter(solutions, invocation, problem, count > 0 ? names[i] : problem_variant(problem, i)->name))
            return false;
    return solutions->count > 0 ||
           fail(error, "this processor can run none of the solutions that were named");
}

void solution_set_close(struct solution_set *solutions)
{
    for (size_t i = 0; i < solutions->count; i++) {
        result_free(&solutions->results[i]);
        solution_close(&solutions->solutions[i]);
    }
    free(solutions->solutions);
    free(solutions->results);
}

/* Quoted so that a shell reads it back as one word, and runs nothing. */
static void add_word(GString *command, const char *word)
{
    bool is_plain = *word && *word != '=';
    for (const char *at = word; *at; at++)
        is_plain &= isalnum((unsigned char)*at) || strchr("_-+=/.,:", *at);
    g_string_append(command, command->len ? " " : "");
    g_string_append(command, is_plain ? "" : "'");
    text_add_filled(command, word, (const char *const[]){"'"}, (const char *const[]){"'\\''"}, 1);
    g_string_append(command, is_plain ? "" : "'");
}

static void add_operand(GString *command, const char *path)
{
    char *unlike_an_option = g_strdup_printf("%s%s", *path == '-' ? "./" : "", path);
    add_word(command, unlike_an_option);
    free(unlike_an_option);
}

static char *compose_replay(const struct invocation *invocation, const struct result *result)
{
    const struct options *options = &invocation->options;
    const struct problem *problem = result->solution->problem;
    g_autoptr(GString) command = g_string_new(NULL);
    add_word(command, invocation->program);
    add_word(command, "test");
    if (problem->builtin)
        add_word(command, problem->name);
    else if (path_is_folder(words_at(options->operands, 0)))
        add_operand(command, words_at(options->operands, 0));
    for (size_t i = 0; i < options->replayed->len; i++)
        add_word(command, words_at(options->replayed, i));
    add_operand(command, solution_name(result->solution));
    add_operand(command, result->saved);
    return g_string_free(g_steal_pointer(&command), FALSE);
}

json_t *solution_set_report(struct invocation *invocation, struct result *result, const struct plan *plan,
                            const char *key)
{
    if (interrupted() && !result_failed(result) && result_cases(result) == 0) {
        skip(invocation, result->solution->problem, solution_name(result->solution),
             g_strdup("it had finished no case"));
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
