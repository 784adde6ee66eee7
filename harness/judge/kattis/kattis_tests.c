/* A package's data/: its tests, and the arguments that each group of them gives the validators. */
#include "harness/base/path.h"
#include "harness/judge/kattis/kattis.h"

enum { DEEPEST = 16 };

static const char decisive_keys[] =
    "args input_validator_args input_validator_flags output_validator_args output_validator_flags";
static const char harmless_keys[] = "max_score score_aggregation require_pass input_visualizer_args "
                                    "output_visualizer_args full_feedback hint description "
                                    "on_reject grading grader_flags accept_score reject_score range scoring";

static bool read_tolerance(const GPtrArray *flags, size_t at, struct comparison *comparison,
                           struct error *error)
{
    const char *flag = words_at(flags, at);
    char *end = NULL;
    const double value = at + 1 < flags->len ? g_ascii_strtod(words_at(flags, at + 1), &end) : 0;
    if (!end || *end != '\0' || !(value >= 0))
        return fail(error, "%s must be followed by a number, such as 1e-6", flag);
    comparison->has_tolerance = true;
    if (!g_str_equal(flag, "float_relative_tolerance"))
        comparison->absolute_error = value;
    if (!g_str_equal(flag, "float_absolute_tolerance"))
        comparison->relative_error = value;
    return true;
}

/* With no checker, the arguments are those of the specification's default output validator. */
static bool read_comparison(const GPtrArray *flags, struct comparison_choice *choice, struct error *error)
{
    static const char *const tolerances[] = {"float_tolerance", "float_absolute_tolerance",
                                             "float_relative_tolerance", NULL};
    *choice = (struct comparison_choice){.has_mode = true,
                                         .has_case = true,
                                         .has_tolerance = true,
                                         .comparison = {.mode = COMPARE_TOKENS, .ignores_case = true}};
    for (size_t i = 0; i < flags->len; i++) {
        const char *flag = words_at(flags, i);
        if (g_str_equal(flag, "case_sensitive")) {
            choice->comparison.ignores_case = false;
        } else if (g_str_equal(flag, "space_change_sensitive")) {
            choice->comparison.mode = COMPARE_EXACT;
        } else if (g_strv_contains(tolerances, flag)) {
            if (!read_tolerance(flags, i, &choice->comparison, error))
                return false;
            i++;
        } else {
            return fail(error, "the default output validator has no flag \"%s\"", flag);
        }
    }
    return true;
}

static GPtrArray *read_arguments(const struct problem_files *files, struct setting setting)
{
    g_autoptr(GPtrArray) words = words_new();
    setting_words(setting, words);
    GPtrArray *arguments = words_new();
    for (size_t i = 0; i < words->len; i++) {
        GString *argument = g_string_new(words_at(words, i));
        problem_files_fill_constants(files, argument);
        g_ptr_array_add(arguments, g_string_free(argument, FALSE));
    }
    return arguments;
}

/* The setting is for all validators, or a map from their names, or (legacy) a map of "name" and "flags". */
static GHashTable *read_validator_arguments(const struct problem_files *files, struct setting setting)
{
    GHashTable *by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)words_free);
    const char *name = setting_text(setting_get(setting, "name"));
    if (!setting_is_map(setting)) {
        g_hash_table_insert(by_name, g_strdup(EVERY_VALIDATOR), read_arguments(files, setting));
    } else if (name) {
        g_hash_table_insert(by_name, g_strdup(name), read_arguments(files, setting_get(setting, "flags")));
    } else {
        for (size_t i = 0; i < setting_count(setting); i++) {
            const struct setting member = setting_at(setting, i);
            g_hash_table_insert(by_name, g_strdup(member.key), read_arguments(files, member));
        }
    }
    return by_name;
}

static GPtrArray *read_checker_arguments(const struct package *package, struct setting setting)
{
    if (setting_is_map(setting))
        setting = setting_get(setting, "flags");
    g_autoptr(GPtrArray) own = read_arguments(package->files, setting);
    GPtrArray *arguments = words_new();
    words_add_all(arguments, package->validator_flags);
    words_add_all(arguments, own);
    return arguments;
}

/* The versions differ in what they call a key. */
static struct setting get_either(struct setting map, const char *key, const char *legacy_key)
{
    const struct setting setting = setting_get(map, key);
    return setting.node ? setting : setting_get(map, legacy_key);
}

/* A group that is like `parent`, which may be NULL, but for what the file says. NULL after an error. */
static const struct test_group *read_group(const struct package *package, const struct test_group *parent,
                                           const char *folder, const char *name, struct error *error)
{
    struct problem_files *files = package->files;
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (parent && !path_exists(path))
        return parent;
    g_autoptr(settings_file) file = settings_open(folder, name, error);
    if (!file)
        return NULL;
    const struct setting root = settings_root(file);
    if (!setting_check_foreign_keys(root, decisive_keys, harmless_keys, error))
        return NULL;
    const struct setting input = get_either(root, "input_validator_args", "input_validator_flags");
    const struct setting output = get_either(root, "output_validator_args", "output_validator_flags");
    const struct setting arguments = setting_get(root, "args");

    struct test_group *group = g_new0(struct test_group, 1);
    g_ptr_array_add(files->groups, group);
    group->is_verbatim = true;
    if (parent && !input.node)
        group->validator_arguments = g_hash_table_ref(parent->validator_arguments);
    else
        group->validator_arguments = read_validator_arguments(files, input);
    if (parent && !output.node)
        group->checker_arguments = g_ptr_array_ref(parent->checker_arguments);
    else
        group->checker_arguments = read_checker_arguments(package, output);
    if (parent && !arguments.node)
        group->has_solution_arguments = parent->has_solution_arguments;
    else
        group->has_solution_arguments = setting_count(arguments) > 0;

    if (files->checkers->len > 0 || package->is_interactive ||
        read_comparison(group->checker_arguments, &group->choice, error))
        return group;
    error_prefix(error, "%s: ", output.node ? path : files->folder);
    return NULL;
}

static const struct test_group *read_folder_group(const struct package *package,
                                                  const struct test_group *parent, const char *folder,
                                                  struct error *error)
{
    g_autofree char *newer = g_build_filename(folder, "test_group.yaml", NULL);
    return read_group(package, parent, folder, path_exists(newer) ? "test_group.yaml" : "testdata.yaml",
                      error);
}

/* Where the search of data/ has come to. */
struct data_place {
    const char *folder;
    const struct test_group *group;
    struct test_files *list; /* that its tests belong in */
    bool is_secret;
    int depth;
};

static bool add_test(const struct package *package, struct data_place place, const char *name,
                     struct error *error)
{
    g_autofree char *stem = path_stem(name);
    g_autofree char *settings = g_strconcat(stem, ".yaml", NULL);
    g_autofree char *input = g_build_filename(place.folder, name, NULL);
    g_autofree char *answer = g_strdup_printf("%s/%s.ans", place.folder, stem);
    g_autofree char *attached = g_strdup_printf("%s/%s.files", place.folder, stem);
    const struct test_group *group = read_group(package, place.group, place.folder, settings, error);
    if (!group)
        return false;
    struct problem_files *files = package->files;
    GPtrArray *gaps = place.list == &files->tests ? files->gaps : files->flaws;
    if (group->has_solution_arguments || path_exists(attached)) {
        package_add_sentence(gaps, input, "a test with arguments or files is not supported");
        return true;
    }
    struct test_file test = {.path = g_steal_pointer(&input), .group = group, .is_secret = place.is_secret};
    if (path_exists(answer))
        test.answer_path = g_steal_pointer(&answer);
    else if (place.list != &files->invalid_inputs)
        package_add_sentence(files->flaws, test.path, "it has no .ans");
    test_files_add(place.list, test);

    /* A sample may have an output to show in place of its answer. */
    g_autofree char *shown = g_strdup_printf("%s/%s.out", place.folder, stem);
    if (place.list == &files->tests && !package->is_legacy && path_exists(shown))
        test_files_add_copy(&files->valid_outputs, &test);
    return true;
}

static bool lacks_its_input(const char *path)
{
    g_autofree char *input = path_with_extension(path, ".in");
    const bool is_miswritten = g_ascii_strcasecmp(path_extension(path), ".in") == 0;
    return is_miswritten || (g_str_has_suffix(path, ".ans") && !path_exists(input));
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool read_folder(const struct package *package, struct data_place place, struct error *error)
{
    if (place.depth > DEEPEST)
        return fail(error, "%s: the groups of tests are more than %d deep", place.folder, DEEPEST);
    g_autoptr(GPtrArray) names = words_new();
    if (!package_list(place.folder, names, error))
        return false;
    g_ptr_array_sort(names, compare_names); /* a judge takes "10" before "2" */

    for (size_t i = 0; i < names->len; i++) {
        const char *name = words_at(names, i);
        g_autofree char *path = g_build_filename(place.folder, name, NULL);
        if (path_is_folder(path) && !g_str_has_suffix(name, ".files")) {
            const struct data_place inner = {.folder = path,
                                             .group = read_folder_group(package, place.group, path, error),
                                             .list = place.list,
                                             .is_secret = place.is_secret,
                                             .depth = place.depth + 1};
            if (!inner.group || !read_folder(package, inner, error))
                return false;
        } else if (g_str_has_suffix(name, ".in")) {
            if (!add_test(package, place, name, error))
                return false;
        } else if (lacks_its_input(path)) {
            package_add_sentence(package->files->gaps, path, "a test needs NAME.in");
        }
    }
    return true;
}

/* NULL for a folder of data/ that a judge does not read. Drafts of the specification had the plurals. */
static struct test_files *list_for(struct problem_files *files, const char *name)
{
    if (g_str_equal(name, "sample") || g_str_equal(name, "secret"))
        return &files->tests;
    if (g_str_has_prefix(name, "invalid_input"))
        return &files->invalid_inputs;
    if (g_str_has_prefix(name, "invalid_output"))
        return &files->invalid_outputs;
    return g_str_has_prefix(name, "valid_output") ? &files->valid_outputs : NULL;
}

static bool read_part(const struct package *package, const struct test_group *root, const char *path,
                      struct error *error)
{
    struct problem_files *files = package->files;
    const char *name = path_name(path);
    struct test_files strays = {0};
    struct test_files *list = list_for(files, name);
    const struct data_place place = {.folder = path,
                                     .group = read_folder_group(package, root, path, error),
                                     .list = list ? list : &strays,
                                     .is_secret = g_str_equal(name, "secret")};
    const bool ok = place.group && read_folder(package, place, error);
    if (place.is_secret)
        files->usual_group = place.group;
    if (test_files_count(&strays) > 0 || g_str_has_suffix(name, ".in"))
        package_add_sentence(g_str_has_prefix(name, "invalid_") ? files->flaws : files->gaps, path,
                             "tests belong in data/sample or data/secret");
    test_files_free(&strays);
    return ok;
}

bool package_read_tests(const struct package *package, struct error *error)
{
    struct problem_files *files = package->files;
    g_autofree char *data = g_build_filename(files->folder, "data", NULL);
    g_autoptr(GPtrArray) names = words_new();
    const struct test_group *root = read_folder_group(package, NULL, data, error);
    if (!root || !package_list(data, names, error))
        return false;
    files->usual_group = root;
    for (size_t i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(data, words_at(names, i), NULL);
        if (!read_part(package, root, path, error))
            return false;
    }
    files->comparison = files->usual_group->choice;
    return true;
}
