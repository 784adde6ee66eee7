/* Our own layout, which docs/your-own-problem.md describes. testcase.ac's builds on it. */
#include "harness/base/path.h"
#include "harness/judge/layouts/layout.h"
#include "harness/judge/layouts/settings.h"
#include "harness/judge/stored/test_folder.h"

static const char known_keys[] =
    "title timeLimitMs memoryLimitMb compare ignoreCase tolerance judge "
    "oracleMaxSize inputFile outputFile outputOnly isSpecialJudge codes externalLink authors";

static bool read_comparison(struct setting root, struct comparison_choice *choice, struct error *error)
{
    const struct setting compare = setting_get(root, "compare");
    const char *mode;
    if (!setting_word(compare, &mode, error))
        return false;
    choice->has_mode = mode != NULL;
    if (mode && !compare_mode_parse(mode, &choice->comparison.mode, error))
        return setting_blame(compare, error);

    const struct setting ignore_case = setting_get(root, "ignoreCase");
    choice->has_case = setting_text(ignore_case) != NULL;
    if (!setting_boolean(ignore_case, &choice->comparison.ignores_case, error))
        return false;

    const struct setting setting = setting_get(root, "tolerance");
    double tolerance = 0;
    if (!setting_number(setting, 1e6, &tolerance, error))
        return false;
    choice->has_tolerance = tolerance > 0;
    return comparison_set_tolerance(&choice->comparison, tolerance, error) || setting_blame(setting, error);
}

/* testcase.ac keeps these in testcase/boj. A copy of one still has its link, which may be NULL. */
static bool is_from_baekjoon(const char *folder, const char *link)
{
    g_autofree char *real = realpath(folder, NULL);
    return (real && strstr(real, "/testcase/boj/")) || (link && strstr(link, "acmicpc.net/"));
}

static bool read_judge(struct setting root, struct problem_files *files, struct error *error)
{
    const struct setting setting = setting_get(root, "judge");
    const char *name;
    if (!setting_word(setting, &name, error))
        return false;
    if (!name && is_from_baekjoon(files->folder, setting_text(setting_get(root, "externalLink"))))
        name = "boj";
    if (!name)
        return true;
    files->judge = online_judge_find(name, error);
    return files->judge || setting_blame(setting, error);
}

/* A tag for a file that has gone changes nothing. */
static void read_language_tags(struct setting codes, struct problem_files *files)
{
    for (size_t i = 0; setting_is_map(codes) && i < setting_count(codes); i++) {
        const struct setting code = setting_at(codes, i);
        g_autofree char *path = g_build_filename(files->folder, code.key, NULL);
        if (setting_text(code))
            problem_files_tag(files, path, setting_text(code));
    }
}

/* A limit of 0 is the usual one, as in some of testcase.ac's folders. */
static bool read_limits(struct setting root, struct problem_files *files, struct error *error)
{
    enum { LEAST_MILLISECONDS = 20 };
    const struct setting time = setting_get(root, "timeLimitMs");
    double milliseconds = 0;
    double oracle_max_size = 0;
    if (!setting_number(time, 3600e3, &milliseconds, error) ||
        !setting_number(setting_get(root, "memoryLimitMb"), 1 << 20, &files->megabytes, error) ||
        !setting_number(setting_get(root, "oracleMaxSize"), 1e18, &oracle_max_size, error))
        return false;
    files->seconds = milliseconds / 1000;
    files->oracle_max_size = (int64_t)oracle_max_size;
    if (milliseconds == 0 || milliseconds >= LEAST_MILLISECONDS)
        return true;
    error_set(error, "timeLimitMs is in milliseconds; for %g s, write %g", milliseconds, milliseconds * 1000);
    return setting_blame(time, error);
}

static bool read_file_name(struct setting setting, char **name, struct error *error)
{
    const char *word;
    if (!setting_word(setting, &word, error))
        return false;
    *name = g_strdup(word);
    if (!word || path_is_plain_name(word))
        return true;
    error_set(error, "%s must be the name of a file, with no folder", setting.key);
    return setting_blame(setting, error);
}

/* A folder may come from anyone. */
static bool refuse_users_keys(struct setting root, struct error *error)
{
    static const char *const keys[] = {"toolchain", "allowRead", "noConfine"};
    for (size_t i = 0; i < COUNT(keys); i++) {
        const struct setting setting = setting_get(root, keys[i]);
        if (setting.node != 0) {
            error_set(error,
                      "a problem cannot set %s; only an option or your own config.yaml chooses the "
                      "tools and what they may use",
                      keys[i]);
            return setting_blame(setting, error);
        }
    }
    return true;
}

static bool read_metadata(struct problem_files *files, struct error *error)
{
    g_autoptr(settings_file) file = settings_open(files->folder, "metadata.yaml", error);
    if (!file)
        return false;
    const struct setting root = settings_root(file);
    bool is_output_only;
    if (!refuse_users_keys(root, error) || !setting_check_keys(root, known_keys, error) ||
        !read_file_name(setting_get(root, "inputFile"), &files->input_file, error) ||
        !read_file_name(setting_get(root, "outputFile"), &files->output_file, error) ||
        !setting_boolean(setting_get(root, "isSpecialJudge"), &files->needs_checker, error) ||
        !setting_boolean(setting_get(root, "outputOnly"), &is_output_only, error))
        return false;
    files->title = g_strdup(setting_text(setting_get(root, "title")));
    if (is_output_only)
        test_files_add(&files->tests,
                       (struct test_file){.path = g_strdup("the empty input"), .kind = TEST_EMPTY});
    read_language_tags(setting_get(root, "codes"), files);
    return read_judge(root, files, error) && read_limits(root, files, error) &&
           read_comparison(root, &files->comparison, error);
}

/* With no program of that name, one that cannot run is taken, so that opening it says why. */
static void find_role(const char *folder, const GPtrArray *names, const char *role, GPtrArray *paths)
{
    layout_find_programs(folder, names, role, paths);
    g_autofree char *pattern = g_strdup_printf(
        "^%s(\\.(sh|pas|dpr|rb|hs|ml|pl|php|lua|swift|scala|ts|d|nim|zig|jl|py2|ctd|viva|jar|exe))?$", role);
    for (size_t i = 0; i < names->len && paths->len == 0; i++)
        if (g_regex_match_simple(pattern, words_at(names, i), G_REGEX_CASELESS | G_REGEX_RAW, 0))
            g_ptr_array_add(paths, g_build_filename(folder, words_at(names, i), NULL));
}

static bool find_tests(struct problem_files *files, struct error *error)
{
    static const char *const subfolders[] = {"test", "tests"};
    struct test_files *tests = &files->tests;
    if (!test_folder_read(tests, files->folder, false, files->gaps, error))
        return false;
    const size_t first_in_subfolder = test_files_count(tests);
    for (size_t i = 0; i < COUNT(subfolders); i++) {
        g_autofree char *folder = g_build_filename(files->folder, subfolders[i], NULL);
        if (path_is_folder(folder) && !test_folder_read(tests, folder, true, files->gaps, error))
            return false;
    }
    for (size_t i = first_in_subfolder; i < test_files_count(tests); i++)
        test_files_at(tests, i)->is_extra = !strstr(path_name(test_files_at(tests, i)->path), "sample");
    return true;
}

/* A large fixed input may be kept as a program that prints it. */
static void find_printed_tests(struct problem_files *files, const GPtrArray *names)
{
    g_autoptr(GPtrArray) printers = words_new();
    layout_find_programs(files->folder, names, "singlegen*", printers);
    for (size_t i = 0; i < printers->len; i++) {
        struct test_file test = {.path = g_strdup(words_at(printers, i)), .kind = TEST_PROGRAM};
        g_autofree char *answer = g_strconcat(test.path, ".out", NULL);
        if (path_exists(answer))
            test.answer_path = g_steal_pointer(&answer);
        test_files_add(&files->tests, test);
    }
}

static void file_solutions(struct problem_files *files, const GPtrArray *names, const char *pattern,
                           const char *label, struct verdict_rule rule)
{
    g_autoptr(GPtrArray) paths = words_new();
    layout_find_programs(files->folder, names, pattern, paths);
    for (size_t i = 0; i < paths->len; i++) {
        const char *path = words_at(paths, i);
        g_array_append_val(problem_files_add_solution(files, path, path_name(path), label)->rules, rule);
    }
}

static bool read_own(struct problem_files *files, const GPtrArray *names, struct error *error)
{
    if (!find_tests(files, error))
        return false;
    find_printed_tests(files, names);
    find_role(files->folder, names, "oracle", files->oracles);
    find_role(files->folder, names, "validator", files->validators);
    find_role(files->folder, names, "checker", files->checkers);
    find_role(files->folder, names, "interactor", files->interactors);
    file_solutions(files, names, "correct*", "accepted",
                   (struct verdict_rule){.permitted = VERDICTS_AC, .required = VERDICTS_ANY});
    file_solutions(files, names, "rejected*", "rejected",
                   (struct verdict_rule){.permitted = VERDICTS_ANY, .required = VERDICTS_FAILING});
    return read_metadata(files, error);
}

const struct layout own_layout = {.read = read_own};
