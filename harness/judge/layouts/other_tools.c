#include "harness/judge/layouts/other_tools.h"

#include "harness/base/bounds.h"
#include "harness/base/decode.h"
#include "harness/judge/stored/companion.h"

#define INTERACTIVE "%s: the problem is interactive, so its samples are conversations and not tests"

static bool take_tolerance(json_t *judge, struct comparison_choice *choice, struct error *error)
{
    double tolerance;
    const char *kind;
    if (json_unpack(judge, "{s:F, s:s}", "diff", &tolerance, "error_type", &kind) != 0)
        return fail(error, "a decimal judge needs a number as its diff, and an error_type");
    if (!comparison_set_tolerance(&choice->comparison, tolerance, error))
        return false;
    choice->has_tolerance = true;
    if (g_str_equal(kind, "absolute"))
        choice->comparison.relative_error = 0;
    else if (g_str_equal(kind, "relative"))
        choice->comparison.absolute_error = 0;
    else if (!g_str_equal(kind, "absolute_or_relative"))
        return fail(error, "error_type must be absolute, relative or absolute_or_relative");
    return true;
}

static bool take_judge(struct problem_files *files, const char *path, json_t *judge, struct error *error)
{
    const char *type = "";
    json_unpack(judge, "{s:s}", "judge_type", &type);
    if (g_str_equal(type, "decimal"))
        return files->comparison.has_tolerance || take_tolerance(judge, &files->comparison, error);
    if (g_str_equal(type, "interactive"))
        g_ptr_array_add(files->gaps, g_strdup_printf(INTERACTIVE, path));
    else if (g_str_equal(type, "multisolution"))
        files->needs_checker = true;
    else if (!g_str_equal(type, "normal"))
        return fail(error, "judge_type must be normal, decimal, multisolution or interactive");
    return true;
}

static bool take_atcoder_settings(struct problem_files *files, const char *path, const json_t *json,
                                  struct error *error)
{
    double milliseconds;
    if (!companion_limit(json, "timeout_ms", 20, 3600e3, &milliseconds, error))
        return false;
    if (!files->judge)
        files->judge = online_judge_find("atcoder", error);
    if (files->seconds == 0)
        files->seconds = milliseconds / 1000;
    if (files->megabytes == 0)
        files->megabytes = 1024; /* AtCoder's usual limit, as the file has none */
    json_t *judge = json_object_get(json, "judge");
    return !judge || take_judge(files, path, judge, error);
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
    const bool ok = json ? take_atcoder_settings(files, path, json, error)
                         : fail(error, "it is not JSON: %s, on line %d", cause.text, cause.line);
    if (!ok)
        error_prefix(error, "%s: ", path);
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
