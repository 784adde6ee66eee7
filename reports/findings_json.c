#include "reports/conversation.h"
#include "reports/difference.h"
#include "reports/findings.h"
#include "reports/pass.h"

enum { INPUT_BYTES = 1 << 20, OUTPUT_BYTES = 1 << 16 };

static void encode_families(json_t *row, const char *key, const struct problem *problem, family_set families)
{
    json_t *list = json_list(row, key);
    g_autoptr(GPtrArray) names = problem_family_names(problem, families);
    for (size_t i = 0; i < names->len; i++)
        json_append_string(list, words_at(names, i));
}

static json_t *add_object(json_t *row, const char *key)
{
    json_t *object = json_object();
    json_object_set_new(row, key, object);
    return object;
}

static void encode_pass(const struct result *result, json_t *row)
{
    const struct problem *problem = result->solution->problem;
    const struct pass_stats stats = result_main_stats(result);
    const struct pass_stats all = result_all_stats(result);
    if (all.cases == 0)
        return;
    if (stats.answered > 0) {
        json_put_count(row, "min_size", (uint64_t)stats.answered_sizes.low);
        json_put_count(row, "max_size", (uint64_t)stats.answered_sizes.high);
    }
    json_put_count(row, "max_size_run", (uint64_t)stats.sizes.high);
    json_put_count(row, "large_cases", result->generated.large_cases);
    json_put_real(row, "time_limit_share", result_time_share(result));
    encode_families(row, "families", problem, all.families);
    encode_families(row, "left_out", problem, result->skipped.left_out);
    json_t *slowest = add_object(row, "slowest");
    json_put_real(slowest, "seconds", all.slowest_seconds);
    json_put_count(slowest, "size", (uint64_t)all.slowest_size);
    json_put_string(slowest, "family", all.slowest_family ? all.slowest_family->name : NULL);
    json_put_count(row, "unanswered", result->skipped.unanswered);
    json_put_count(row, "refused", result->skipped.refused);
    json_put_bool(row, "complete", result->skipped.is_complete);
    g_autofree char *range = pass_describe_range(result);
    json_put_string(row, "oracle_range", range);
    json_put_string(row, "not_sanitized", result->why_not_sanitized);
}

static void encode_doubt(const struct doubt *doubt, json_t *row)
{
    json_put_string(row, "message", doubt->message);
    if (doubt->input)
        json_put_text(row, "input", doubt->input, doubt->saved ? INPUT_BYTES : SIZE_MAX);
    json_put_string(row, "saved", doubt->saved);
}

static void encode_growth(const struct growth *growth, json_t *object)
{
    json_put_string(object, "family", growth->family->name);
    json_put_real(object, "exponent", growth->exponent);
    json_put_count(object, "size_at_limit", (uint64_t)growth->size_at_limit);
}

/* The cause, and then whatever else the terminal would say about it. */
static void encode_message(const struct result *result, json_t *row)
{
    const struct outcome *outcome = &result->outcome;
    g_autoptr(GPtrArray) lines = words_new();
    if (*outcome->message)
        words_add(lines, outcome->message);
    if (result->growth.family)
        g_ptr_array_add(lines, findings_describe_growth(&result->growth));
    if (outcome->verdict != VERDICT_WA && outcome->errors->len > 0)
        words_add(lines, outcome->errors->str);
    if (result->is_flaky)
        words_add(lines, "the failure did not repeat: the program is not deterministic");
    if (result_input_may_be_loose(result))
        words_add(lines, findings_loose_input_note);
    words_add_all(lines, result->hints);
    char *message = words_join(lines, "\n");
    json_put_string(row, "message", lines->len ? message : NULL);
    free(message);
}

static void encode_input(struct result *result, json_t *row)
{
    struct testcase *testcase = &result->testcase;
    if (result->k >= 0)
        json_put_count(row, "case", (uint64_t)result->k);
    json_put_string(row, "family", result->family ? result->family->name : NULL);
    json_put_string(row, "found_by", result_found_by(result));
    json_put_string(row, "origin", result->origin);
    json_put_count(row, "size", (uint64_t)testcase_size(testcase));
    if (result->was_shrunk) {
        json_put_count(row, "original_size", (uint64_t)result->shrinking.original_size);
        json_put_count(row, "shrink_runs", result->shrinking.runs);
    }
    json_put_bool(row, "deterministic", !result->is_flaky);
    json_put_text(row, "input", testcase_text(testcase),
                  result_could_not_be_saved(result) ? SIZE_MAX : INPUT_BYTES);
    if (testcase->has_answer)
        json_put_text(row, "expected", testcase->answer, OUTPUT_BYTES);
    json_put_text(row, testcase->problem->interactor ? "conversation" : "output", result->outcome.output,
                  OUTPUT_BYTES);
    AUTO(first_difference) difference = {0};
    if (difference_find(&difference, testcase, &result->outcome)) {
        json_put_count(row, "line", difference.in_output.line);
        json_put_count(row, "column", difference.in_output.column);
    }
    json_put_string(row, "saved", result->saved);
    g_autofree char *conversation = conversation_saved(result);
    json_put_string(row, "saved_conversation", conversation);
    json_put_string(row, "differs_from", result->rival);
    if (result->sanitized) {
        json_t *sanitizer = add_object(row, "sanitizer");
        json_put_string(sanitizer, "message", result->outcome.message);
        json_put_string(sanitizer, "saved", result->saved);
    }
}

void findings_encode(struct result *result, const struct finding_commands *commands, json_t *row)
{
    const struct solution *solution = result->solution;
    json_put_string(row, "problem", solution->problem->name);
    json_put_string(row, "solution", solution_name(solution));
    json_put_string(row, "verdict", result_verdict_code(result));
    json_put_count(row, "cases", result_cases(result));
    json_put_real(row, "seconds", result->seconds);
    json_put_count(row, "stored", result->stored.cases);
    json_put_real(row, "time_limit", solution->limits.seconds);
    json_put_count(row, "memory_limit", solution->limits.bytes);
    if (!result_failed(result)) {
        encode_pass(result, row);
        if (result_is_undecided(result))
            encode_doubt(&result->doubt, row);
        return;
    }
    encode_message(result, row);
    if (result->has_input)
        encode_input(result, row);
    if (result->growth.family)
        encode_growth(&result->growth, add_object(row, "growth"));
    json_put_string(row, "gen", commands->gen);
    json_put_string(row, "replay", commands->replay);
}
