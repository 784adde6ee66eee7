#include "harness/judge/stored/companion.h"

#include "harness/base/decode.h"
#include "harness/base/path.h"

enum { MOST_TESTS = 1000 };

static const struct {
    const char *host, *judge;
} sites[] = {
    {.host = "codeforces.com", .judge = "codeforces"},
    {.host = "atcoder.jp", .judge = "atcoder"},
    {.host = "acmicpc.net", .judge = "boj"},
    {.host = "kattis.com", .judge = "kattis"},
};

static const char *judge_of(const char *url)
{
    g_autofree char *host = NULL;
    g_uri_split(url, G_URI_FLAGS_PARSE_RELAXED, NULL, NULL, &host, NULL, NULL, NULL, NULL, NULL);
    for (size_t i = 0; host && i < COUNT(sites); i++)
        if (g_str_has_suffix(host, sites[i].host))
            return sites[i].judge;
    return NULL;
}

static const char *string_at(const json_t *object, const char *key)
{
    const char *string = json_string_value(json_object_get(object, key));
    return string ? string : "";
}

bool companion_limit(const json_t *object, const char *key, double least, double most, double *limit,
                     struct error *error)
{
    const json_t *value = json_object_get(object, key);
    const double number = json_number_value(value);
    *limit = number >= least && number <= most ? number : 0;
    return !value || json_is_null(value) || json_is_number(value) || fail(error, "%s must be a number", key);
}

static bool read_stream(const json_t *stream, const char **file, struct error *error)
{
    *file = g_str_equal(string_at(stream, "type"), "file") ? string_at(stream, "fileName") : NULL;
    return !*file || path_is_plain_name(*file) || fail(error, "\"%.100s\" is no name for a file", *file);
}

static bool check_tests(const json_t *tests, struct error *error)
{
    if (!json_is_array(tests) || json_array_size(tests) > MOST_TESTS)
        return fail(error, "a problem needs a list of tests, with %d at most", MOST_TESTS);
    for (size_t i = 0; i < json_array_size(tests); i++) {
        const json_t *test = json_array_get(tests, i);
        if (!json_is_string(json_object_get(test, "input")) ||
            !json_is_string(json_object_get(test, "output")))
            return fail(error, "test %zu needs an input and an output, as strings", i + 1);
    }
    return true;
}

bool companion_parse(struct companion *problem, const GString *text, struct error *error)
{
    json_error_t cause;
    json_t *json = json_loadb(text->str, text->len, JSON_DECODE_INT_AS_REAL, &cause);
    const json_t *tests = json_object_get(json, "tests");
    *problem = (struct companion){.json = json,
                                  .name = string_at(json, "name"),
                                  .group = string_at(json, "group"),
                                  .url = string_at(json, "url"),
                                  .judge = judge_of(string_at(json, "url")),
                                  .is_interactive = json_is_true(json_object_get(json, "interactive")),
                                  .test_count = json_array_size(tests)};
    if (!json)
        return fail(error, "it is not JSON: %s, on line %d", cause.text, cause.line);
    double milliseconds;
    if (!companion_limit(json, "timeLimit", 20, 3600e3, &milliseconds, error) ||
        !companion_limit(json, "memoryLimit", 1, 1 << 20, &problem->megabytes, error))
        return false;
    problem->seconds = milliseconds / 1000;
    return check_tests(tests, error) &&
           read_stream(json_object_get(json, "input"), &problem->input_file, error) &&
           read_stream(json_object_get(json, "output"), &problem->output_file, error);
}

bool companion_read(struct companion *problem, const char *path, struct error *error)
{
    *problem = (struct companion){0};
    g_autoptr(GString) text = g_string_new(NULL);
    if (!decode_file(path, MAX_COMPANION_BYTES, decode_unicode, text, error))
        return false;
    if (companion_parse(problem, text, error))
        return true;
    error_prefix(error, "%s: ", path);
    return false;
}

void companion_free(struct companion *problem)
{
    json_decref(problem->json);
}

const char *companion_test(const struct companion *problem, size_t index, const char *part)
{
    return string_at(json_array_get(json_object_get(problem->json, "tests"), index), part);
}

bool companion_read_test(const char *path, const char *part, GString *text, struct error *error)
{
    const char *mark = strrchr(path, '#');
    g_autofree char *file = g_strndup(path, (size_t)(mark - path));
    const size_t number = strtoul(mark + 1, NULL, 10);
    AUTO(companion) problem = {0};
    if (!companion_read(&problem, file, error))
        return false;
    g_string_assign(text, companion_test(&problem, number - 1, part));
    return number <= problem.test_count || fail(error, "%s was removed during the run", path);
}
