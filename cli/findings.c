#include "cli/findings.h"

#include "harness/support/interrupt.h"
#include "harness/support/notice.h"
#include "harness/support/path.h"
#include "reports/findings.h"

#include <ctype.h>

void report_skipped(struct invocation *invocation, const struct problem *problem, const char *solution,
                    const char *reason)
{
    json_t *row = json_add_row(invocation->json, "skipped");
    json_put_string(row, "problem", problem->name);
    json_put_string(row, "solution", solution);
    json_put_string(row, "reason", reason);
    notice(NOTICE_NOTE, "%s is skipped: %s", solution, reason);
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

json_t *report_result(struct invocation *invocation, struct result *result, const struct plan *plan,
                      const char *key)
{
    if (interrupted() && !result_failed(result) && result_cases(result) == 0) {
        report_skipped(invocation, result->solution->problem, solution_name(result->solution),
                       "it had finished no case");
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
