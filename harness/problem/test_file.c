#include "harness/problem/test_file.h"

#include "harness/run/language.h"
#include "harness/support/notice.h"
#include "harness/support/path.h"

enum { DEEPEST = 8, MOST_NAMED = 40 };

void test_group_free(struct test_group *group)
{
    g_hash_table_unref(group->validator_arguments);
    g_ptr_array_unref(group->checker_arguments);
    g_free(group);
}

void test_files_free(struct test_files *list)
{
    for (size_t i = 0; i < list->count; i++) {
        g_free(list->items[i].path);
        g_free(list->items[i].answer_path);
    }
    g_free(list->items);
    *list = (struct test_files){0};
}

void test_files_add(struct test_files *list, struct test_file file)
{
    list->items = memory_reserve(list->items, &list->capacity, list->count + 1, sizeof file);
    list->items[list->count++] = file;
}

void test_files_add_copy(struct test_files *list, const struct test_file *file)
{
    struct test_file copy = *file;
    copy.path = g_strdup(file->path);
    copy.answer_path = g_strdup(file->answer_path);
    test_files_add(list, copy);
}

/* Where ".in" stands in "1.in" or "1.in.txt", or NULL. */
static const char *input_mark(const char *path)
{
    if (g_str_has_suffix(path, ".in") || g_str_has_suffix(path, ".in.txt"))
        return g_strrstr(path, ".in");
    return NULL;
}

static char *find_answer(const char *path)
{
    static const char *const answer_marks[] = {".out", ".ans"};
    const char *mark = input_mark(path);
    for (size_t i = 0; mark && i < COUNT(answer_marks); i++) {
        g_autofree char *answer =
            g_strdup_printf("%.*s%s%s", (int)(mark - path), path, answer_marks[i], mark + strlen(".in"));
        if (path_exists(answer))
            return g_steal_pointer(&answer);
    }
    return NULL;
}

static void add_file(struct test_files *list, const char *path)
{
    test_files_add(list, (struct test_file){.path = g_strdup(path), .answer_path = find_answer(path)});
}

static bool is_input(const char *name)
{
    const bool is_answer = strstr(name, ".out") || strstr(name, ".ans");
    return input_mark(name) || (g_str_has_prefix(name, "testcase") && !is_answer);
}

static bool matches(const char *pattern, const char *name)
{
    return g_regex_match_simple(pattern, name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* As "2.IN", "input4.txt" or "3.out" do; and, among tests, as "01" or "7.txt" do. */
static bool looks_like_a_test(const char *name, bool is_among_tests)
{
    const char *other_files =
        "^a\\.out$|^singlegen|\\.(format|h|hpp|sh|ya?ml|md|tex|pdf|png|jpe?g|svg|gp|desc|"
        "hint|interaction|zip)$";
    if (language_of(name) || matches(other_files, name))
        return false;
    if (matches("(^|[^a-z])(in|inp|input|out|output|ans|answer|expected)([^a-z]|$)", name))
        return true;
    return is_among_tests && matches("[0-9]|test|case|sample", name);
}

static void warn_of_unused(const char *folder, GPtrArray *names)
{
    const size_t count = names->len;
    if (count == 0)
        return;
    if (count > MOST_NAMED) {
        g_ptr_array_set_size(names, MOST_NAMED);
        g_ptr_array_add(names, g_strdup_printf("and %zu more", count - MOST_NAMED));
    }
    g_autofree char *list = words_join(names, ", ");
    notice(NOTICE_WARNING, "skipped in %s, as a test is NAME.in with NAME.out or NAME.ans: %s", folder, list);
}

static bool is_answer_to(const struct test_files *list, size_t first, const char *name)
{
    for (size_t i = first; i < test_files_count(list); i++) {
        const char *answer = test_files_at(list, i)->answer_path;
        if (answer && g_str_equal(path_name(answer), name))
            return true;
    }
    return false;
}

/* A `depth` of 0 is a problem's own folder, and 1 a folder of tests. */
static bool collect_folder(struct test_files *list, const char *folder, int depth, struct error *error)
{
    g_autoptr(GPtrArray) names = words_new();
    g_autoptr(GPtrArray) others = words_new();
    if (!folder_list(folder, names, error))
        return false;
    const size_t first = test_files_count(list);
    for (size_t i = 0; i < names->len; i++) {
        const char *name = words_at(names, i);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (*name == '.' || (path_is_folder(path) && depth == 0))
            continue;
        if (!path_is_folder(path) && is_input(name))
            add_file(list, path);
        else if (!path_is_folder(path))
            words_add(others, name);
        else if (depth > DEEPEST)
            notice(NOTICE_WARNING, "%s is skipped: it is more than %d folders deep", path, DEEPEST);
        else if (!collect_folder(list, path, depth + 1, error))
            return false;
    }

    g_autoptr(GPtrArray) unused = words_new();
    for (size_t i = 0; i < others->len; i++) {
        const char *name = words_at(others, i);
        if (!is_answer_to(list, first, name) && looks_like_a_test(name, depth > 0))
            words_add(unused, name);
    }
    warn_of_unused(folder, unused);
    return true;
}

bool test_files_collect(struct test_files *list, const char *path, bool deep, struct error *error)
{
    if (path_is_folder(path))
        return collect_folder(list, path, deep ? 1 : 0, error);
    add_file(list, path);
    return true;
}
