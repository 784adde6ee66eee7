#include "harness/judge/layouts/other_tools.h"

#include "harness/base/bounds.h"
#include "harness/base/decode.h"
#include "harness/judge/stored/companion.h"

#define INTERACTIVE "%s: the problem is interactive, so its samples are conversations and not tests"

static bool has_value(const json_t *object, const char *key, const char *value)
{
    return g_strcmp0(json_string_value(json_object_get(object, key)), value) == 0;
}

static bool take_tolerance(const json_t *judge, struct comparison_choice *choice, struct error *error)
{
    if (choice->has_tolerance || !has_value(judge, "judge_type", "decimal"))
        return true;
    choice->has_tolerance = true;
    if (!comparison_set_tolerance(&choice->comparison, json_number_value(json_object_get(judge, "diff")),
                                  error))
        return false;
    if (has_value(judge, "error_type", "absolute"))
        choice->comparison.relative_error = 0;
    if (has_value(judge, "error_type", "relative"))
        choice->comparison.absolute_error = 0;
    return true;
}

static bool take_atcoder_settings(struct problem_files *files, const char *path, const json_t *json,
                                  struct error *error)
{
    const json_t *judge = json_object_get(json, "judge");
    if (!files->judge)
        files->judge = online_judge_find("atcoder", error);
    if (files->seconds == 0)
        files->seconds = CLAMP(json_number_value(json_object_get(json, "timeout_ms")) / 1000, 0, 3600);
    if (files->megabytes == 0)
        files->megabytes = 1024; /* AtCoder's usual limit, as the file has none */
    if (has_value(judge, "judge_type", "interactive"))
        g_ptr_array_add(files->gaps, g_strdup_printf(INTERACTIVE, path));
    if (has_value(judge, "judge_type", "multisolution"))
        files->needs_checker = true;
    return take_tolerance(judge, &files->comparison, error);
}

bool atcoder_tools_read(struct problem_files *files, struct error *error)
{
    g_autofree char *path = g_build_filename(files->folder, "metadata.json", NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    struct error ignored; /* many things have that name */
    if (!decode_file(path, MAX_FORMAT_BYTES, decode_unicode, text, &ignored) ||
        !g_regex_match_simple("\"(sample_in_pattern|timeout_ms|judge_type)\"", text->str, G_REGEX_RAW, 0))
        return true;
    json_error_t cause;
    json_t *json = json_loadb(text->str, text->len, 0, &cause);
    const bool ok = json ? take_atcoder_settings(files, path, json, error) : fail(error, "%s", cause.text);
    if (!ok)
        error_prefix(error, "%s:%d: ", path, MAX(cause.line, 1));
    json_decref(json);
    return ok;
}

static bool is_blank(const char *text)
{
    return text[strspn(text, " \t\r\n")] == '\0';
}

/* A new case has empty texts until they are typed. */
static void add_cph_tests(struct problem_files *files, const char *path, const struct companion *problem)
{
    for (size_t i = 0; i < problem->test_count; i++) {
        const bool has_answer = !is_blank(companion_test(problem, i, "output"));
        if (!has_answer && is_blank(companion_test(problem, i, "input")))
            continue;
        struct test_file test = {.path = g_strdup_printf("%s#%zu", path, i + 1), .kind = TEST_CPH};
        test.answer_path = has_answer ? g_strdup(test.path) : NULL;
        test_files_add(&files->tests, test);
    }
}

bool cph_read(struct problem_files *files, const char *path, struct error *error)
{
    AUTO(companion) problem = {0};
    if (!companion_read(&problem, path, error))
        return false;
    if (!files->judge && problem.judge)
        files->judge = online_judge_find(problem.judge, error);
    if (files->seconds == 0)
        files->seconds = problem.seconds;
    if (files->megabytes == 0)
        files->megabytes = problem.megabytes;
    if (!files->input_file && !files->output_file) {
        files->input_file = g_strdup(problem.input_file);
        files->output_file = g_strdup(problem.output_file);
    }
    if (problem.is_interactive)
        g_ptr_array_add(files->gaps, g_strdup_printf(INTERACTIVE, path));
    else
        add_cph_tests(files, path, &problem);
    return true;
}
