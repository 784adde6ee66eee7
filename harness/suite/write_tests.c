#include "harness/suite/write.h"

#include "harness/support/file.h"
#include "harness/support/notice.h"
#include "harness/support/path.h"

#include <inttypes.h>

static bool holds(const char *path, const GString *content)
{
    g_autoptr(GString) found = g_string_new("");
    struct error ignored;
    return file_read(path, content->len + 1, found, &ignored) && g_string_equal(found, content);
}

/* The path, less its extension, under which the folder has this input already; or else the next number. */
static char *choose_stem(const char *folder, const GString *input, int digits, struct error *error)
{
    enum { LONGEST_NUMBER = 9 };
    g_autoptr(GPtrArray) names = words_new();
    if (!folder_make(folder, error) || !folder_list(folder, names, error))
        return NULL;
    uint64_t highest = 0;
    for (size_t i = 0; i < names->len; i++) {
        const char *name = words_at(names, i);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_str_has_suffix(name, ".in") && holds(path, input))
            return g_strndup(path, strlen(path) - strlen(".in"));
        if (strspn(name, "0123456789") <= LONGEST_NUMBER && g_ascii_isdigit(*name))
            highest = MAX(highest, g_ascii_strtoull(name, NULL, 10));
    }
    g_autofree char *number = g_strdup_printf("%0*" PRIu64, digits, highest + 1);
    return g_build_filename(folder, number, NULL);
}

static bool write_test(struct suite_test *test, const char *folder, int digits, struct error *error)
{
    const GString *input = testcase_text(&test->testcase);
    g_autofree char *stem = choose_stem(folder, input, digits, error);
    if (!stem)
        return false;
    g_autofree char *answer_path = g_strconcat(stem, ".ans", NULL);
    test->path = g_strconcat(stem, ".in", NULL);
    bool matches;
    if (!file_write_new(answer_path, test->testcase.answer, &matches, error))
        return false;
    if (!matches)
        notice(NOTICE_WARNING, "%s is left as it is, though it is not what the oracle prints", answer_path);
    if (!file_write_new(test->path, input, &matches, error))
        return false;
    if (!matches)
        return fail(error, "another program wrote %s just now; run suite again", test->path);
    return true;
}

/* A judge sorts names as text, so the numbers are padded. */
bool suite_write_tests(struct suite *suite, const char *sample_folder, const char *secret_folder,
                       struct error *error)
{
    int digits = 2;
    for (size_t room = 100; room <= suite->max_tests; room *= 10)
        digits++;
    for (size_t i = 0; i < suite->tests->len; i++) {
        struct suite_test *test = suite_test_at(suite, i);
        if (!write_test(test, test->purpose == PURPOSE_SAMPLE ? sample_folder : secret_folder, digits, error))
            return false;
    }
    return true;
}
