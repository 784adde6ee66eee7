#include "cli/findings.h"

#include "harness/base/interrupt.h"
#include "harness/base/notice.h"
#include "harness/base/shell.h"
#include "harness/search/stress/evidence.h"
#include "reports/findings.h"

#include <inttypes.h>

void report_skips(struct invocation *invocation)
{
    json_array_clear(json_object_get(invocation->json, "skipped"));
    for (size_t i = 0; i < invocation->skips->len; i++) {
        const struct skip *skip = &g_array_index(invocation->skips, struct skip, i);
        json_t *row = json_add_row(invocation->json, "skipped");
        json_put_string(row, "problem", skip->problem);
        json_put_string(row, "solution", skip->solution);
        json_put_string(row, "reason", skip->reason);
    }
}

static void add_word(GString *command, const char *word)
{
    g_autofree char *spelt = shell_word(word);
    g_string_append_printf(command, "%s%s", command->len ? " " : "", spelt);
}

static void add_operand(GString *command, const char *path)
{
    char *unlike_an_option = g_strdup_printf("%s%s", *path == '-' ? "./" : "", path);
    add_word(command, unlike_an_option);
    free(unlike_an_option);
}

/* Such as "gauntlet test FOLDER --oracle brute.py". */
static GString *start_command(const struct invocation *invocation, enum command_id id,
                              const struct problem *problem)
{
    const struct options *options = &invocation->options;
    GString *command = g_string_new(NULL);
    add_word(command, invocation->program);
    add_word(command, command_name(id));
    if (problem->builtin)
        add_word(command, problem->name);
    else if (options->operands->len > 0 && !g_strcmp0(words_at(options->operands, 0), problem->files->folder))
        add_operand(command, words_at(options->operands, 0));
    g_autoptr(GPtrArray) repeated = options_to_repeat(options, id);
    for (size_t i = 0; i < repeated->len; i++)
        add_word(command, words_at(repeated, i));
    return command;
}

static char *compose_replay(const struct invocation *invocation, const struct result *result)
{
    GString *command = start_command(invocation, COMMAND_TEST, result->solution->problem);
    if (result->sanitized)
        add_word(command, "--sanitize");
    if (result->rival)
        add_operand(command, result->rival);
    add_operand(command, solution_name(result->solution));
    add_operand(command, result->saved);
    return g_string_free(command, FALSE);
}

static char *compose_gen(const struct invocation *invocation, const struct result *result)
{
    const struct request *request = &result->request;
    const struct named_sizes *named = &invocation->options.named;
    GString *command = start_command(invocation, COMMAND_GEN, result->solution->problem);
    add_word(command, "--family");
    add_word(command, request->family->name);
    g_string_append_printf(command, " --size %" PRId64, request->size);
    for (size_t i = 0; i < named->count; i++)
        g_string_append_printf(command, ",%s=%" PRId64, named->items[i].name, named->items[i].value);
    g_string_append_printf(command, " --seed %" PRIu64, invocation->options.seed);
    return g_string_free(command, FALSE);
}

static void warn_of_thin_evidence(const struct result *result, const struct plan *plan)
{
    g_autoptr(GPtrArray) warnings = evidence_warnings(result, plan);
    for (size_t i = 0; i < warnings->len; i++)
        notice(NOTICE_WARNING, "%s", words_at(warnings, i));
}

void report_exit_code(struct invocation *invocation, const struct result *result)
{
    invocation->has_finding |= result_failed(result);
    if (result_is_undecided(result) && !invocation->has_doubt) {
        invocation->has_doubt = true;
        error_set(&invocation->harness_error.error, "no verdict for %s: %s", solution_name(result->solution),
                  result->doubt.message);
    }
}

json_t *report_result(struct invocation *invocation, struct result *result, const struct plan *plan,
                      const char *key)
{
    if (interrupted() && !result_failed(result) && result_cases(result) == 0) {
        skips_add(invocation->skips, result->solution->problem, solution_name(result->solution),
                  "it had finished no case");
        return NULL;
    }
    evidence_weigh(result, plan);
    g_autofree char *replay = result->saved ? compose_replay(invocation, result) : NULL;
    const bool gen_knows_all = result->gen_makes_input && !result->request.family->reads_constants;
    g_autofree char *gen = gen_knows_all ? compose_gen(invocation, result) : NULL;
    const struct finding_commands commands = {
        .replay = replay, .gen = gen, .tests_were_shown = invocation->tests_were_shown};
    json_t *row = json_add_row(invocation->json, key);
    findings_encode(result, &commands, row);
    if (!invocation->options.json)
        findings_print(result, plan, &commands);
    if (!result_failed(result) && !result_is_undecided(result))
        warn_of_thin_evidence(result, plan);
    report_exit_code(invocation, result);

    return row;
}
