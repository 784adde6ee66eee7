#include "reports/findings.h"

enum { INPUT_BYTES = 1 << 20, OUTPUT_BYTES = 1 << 16 };

static void encode_coverage(const struct result *result, json_t *row)
{
    const struct problem *problem = result->solution->problem;
    const struct pass_stats *checked = result->generated.cases ? &result->generated : &result->stored;
    struct pass_stats all = result->generated;
    pass_stats_merge(&all, &result->stored);
    if (all.cases == 0)
        return;
    json_put_count(row, "min_size", (uint64_t)checked->sizes.low);
    json_put_count(row, "max_size", (uint64_t)checked->sizes.high);
    json_t *families = json_list(row, "families");
    GPtrArray *names = problem_family_names(problem, all.families);
    for (size_t i = 0; i < names->len; i++)
        json_append_string(families, words_at(names, i));
    words_free(names);
    json_t *slowest = json_object();
    json_put_real(slowest, "seconds", all.slowest_seconds);
    json_put_count(slowest, "size", (uint64_t)all.slowest_size);
    json_put_string(slowest, "family", all.slowest_family ? all.slowest_family->name : NULL);
    json_object_set_new(row, "slowest", slowest);
    json_put_count(row, "unanswered", result->skipped.unanswered);
    json_put_count(row, "refused", result->skipped.refused);
    json_put_bool(row, "complete", result->skipped.is_complete);
}

/* The cause, and then whatever else the terminal would say about it. */
static void encode_message(const struct result *result, json_t *row)
{
    const struct outcome *outcome = &result->outcome;
    g_autoptr(GPtrArray) lines = words_new();
    if (*outcome->message)
        words_add(lines, outcome->message);
    if (outcome->verdict != VERDICT_WA && outcome->errors->len > 0)
        words_add(lines, outcome->errors->str);
    if (result->is_flaky)
        words_add(lines, "the failure did not repeat: the program is not deterministic");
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
    json_put_text(row, "output", result->outcome.output, OUTPUT_BYTES);
    json_put_string(row, "saved", result->saved);
}

void findings_encode(struct result *result, const char *replay, json_t *row)
{
    const struct solution *solution = result->solution;
    json_put_string(row, "problem", solution->problem->name);
    json_put_string(row, "solution", solution_name(solution));
    json_put_string(row, "verdict", verdict_code(result->outcome.verdict));
    json_put_count(row, "cases", result_cases(result));
    json_put_real(row, "seconds", result->seconds);
    json_put_count(row, "stored", result->stored.cases);
    json_put_real(row, "time_limit", solution->limits.seconds);
    json_put_count(row, "memory_limit", solution->limits.bytes);
    if (!result_failed(result)) {
        encode_coverage(result, row);
        return;
    }
    encode_message(result, row);
    if (result->has_input)
        encode_input(result, row);
    json_put_string(row, "replay", replay);
}
