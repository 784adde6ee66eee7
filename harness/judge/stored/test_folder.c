#include "harness/judge/stored/test_folder.h"

#include "harness/base/path.h"
#include "harness/programs/compile/language.h"

enum { DEEPEST = 8 };

#define INPUT_WORD "(?<![a-z])(in|inp|input)(?![a-z])"
#define ANSWER_WORD "(?<![a-z])(out|output|ans|answer|expected)(?![a-z])|\\.(a|ok|exp)$"

static bool matches(const char *pattern, const char *name)
{
    return g_regex_match_simple(pattern, name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* Where there are both, "out" is what some program printed. */
static const char *const answer_words[] = {"ans", "ANS", "answer", "expected", "out", "OUT", "output"};

/* The name with `word` in place of its last "in" or "input"; NULL if it has none. */
static char *with_answer_word(const char *name, const char *word)
{
    g_autoptr(GRegex) regex =
        g_regex_new("^(.*)" INPUT_WORD "(.*)$", G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    g_auto(GStrv) parts = g_regex_split(regex, name, 0);
    return g_strv_length(parts) > 3 ? g_strconcat(parts[1], word, parts[3], NULL) : NULL;
}

static char *find_file(const char *folder, const char *name)
{
    g_autofree char *path = name ? g_strconcat(folder, name, NULL) : NULL;
    return path && path_exists(path) && !path_is_folder(path) ? g_steal_pointer(&path) : NULL;
}

/* As 1.out for 1.in, or A_output1.txt for A_input1.txt. `folder` is empty, or ends with a slash. */
static char *find_by_word(const char *folder, const char *name)
{
    char *answer = NULL;
    for (size_t i = 0; i < COUNT(answer_words) && !answer; i++) {
        g_autofree char *renamed = with_answer_word(name, answer_words[i]);
        if (!renamed)
            break;
        answer = find_file(folder, renamed);
    }
    return answer;
}

/* As out/1.txt for in/1.txt, or out/1.out for in/1.in. */
static char *find_in_other_folder(const char *folder, const char *name)
{
    g_autofree char *inputs = g_path_get_dirname(folder);
    if (!matches("^" INPUT_WORD "$", path_name(inputs)))
        return NULL;
    char *answer = NULL;
    for (size_t i = 0; i < COUNT(answer_words) && !answer; i++) {
        g_autofree char *other =
            g_strdup_printf("%.*s%s/", (int)(path_name(inputs) - inputs), inputs, answer_words[i]);
        answer = find_file(other, name);
        if (!answer)
            answer = find_by_word(other, name);
    }
    return answer;
}

static char *find_answer(const char *path)
{
    const char *name = path_name(path);
    g_autofree char *folder = g_strndup(path, (size_t)(name - path));
    g_autofree char *polygons = g_strconcat(name, ".a", NULL);
    char *answer = find_by_word(folder, name);
    if (!answer)
        answer = find_file(folder, polygons);
    return answer ? answer : find_in_other_folder(folder, name);
}

static void add_file(struct test_files *list, const char *path)
{
    test_files_add(list, (struct test_file){.path = g_strdup(path), .answer_path = find_answer(path)});
}

/* Sources, notes, pictures, logs and backups. */
static bool is_harmless(const char *name)
{
    return language_of(name) || matches("^a\\.out$|^singlegen|~$|:Zone\\.Identifier$|\\.(format|h|hpp|sh|ya?"
                                        "ml|json|md|tex|pdf|png|jpe?g|svg|gp|desc|"
                                        "hint|interaction|zip|log|err|bak|orig|exe|o|class|pyc)$",
                                        name);
}

/* Whether the name alone makes it a test, which then needs no answer. */
static bool is_input(const char *name)
{
    if (matches("\\.in(\\.txt)?$", name))
        return true;
    return g_str_has_prefix(name, "testcase") && !is_harmless(name) &&
           !matches(ANSWER_WORD "|\\.(out|ans)", name);
}

/* Under another name it takes an answer, or other tests that are named alike. In a problem's own folder,
 * output.txt is only what the last run wrote. */
static bool is_input_of_another_tool(const char *path, GHashTable *shapes, bool is_among_tests)
{
    if (is_harmless(path_name(path)))
        return false;
    g_autofree char *shape = g_strdelimit(g_strdup(path), "0123456789", '0');
    g_autofree char *answer = find_answer(path);
    if (!answer || (!is_among_tests && matches("^out(put)?(\\.txt)?$", path_name(answer))))
        return g_hash_table_contains(shapes, shape);
    g_hash_table_add(shapes, g_steal_pointer(&shape));
    return true;
}

char *test_name_owner(const char *path)
{
    g_autoptr(GRegex) marks = g_regex_new(INPUT_WORD "|\\.txt$", G_REGEX_RAW, 0, NULL);
    g_autoptr(GRegex) number = g_regex_new("[-_. ]*\\d*[-_. ]*$", G_REGEX_RAW, 0, NULL);
    g_autofree char *name = g_ascii_strdown(path_name(path), -1);
    g_autofree char *bare = g_regex_replace_literal(marks, name, -1, 0, "", 0, NULL);
    return g_regex_replace_literal(number, bare, -1, 0, "", 0, NULL);
}

/* What the names of an input and its answer have in common: "a3" for both A_input3.txt and A_output3.txt. */
static char *pairing_key(const char *name)
{
    g_autoptr(GRegex) rest =
        g_regex_new(INPUT_WORD "|" ANSWER_WORD "|\\.txt$|[-_. ]", G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    return g_regex_replace_literal(rest, name, -1, 0, "", 0, NULL);
}

/* The files of one folder that are no part of a test. */
struct leftovers {
    GPtrArray *names;
    GHashTable *answered;   /* the pairing keys of tests that have their answer, */
    GHashTable *unanswered; /* and of the other tests and the files that might be inputs */
    GHashTable *shapes;     /* the paths of other tools' tests, with 0 for each digit */
};

static void leftovers_free(struct leftovers *leftovers)
{
    words_free(leftovers->names);
    g_hash_table_unref(leftovers->answered);
    g_hash_table_unref(leftovers->unanswered);
    g_hash_table_unref(leftovers->shapes);
}

static void sort_file(struct test_files *list, const char *path, bool is_among_tests,
                      struct leftovers *leftovers)
{
    const char *name = path_name(path);
    if (is_input(name) || is_input_of_another_tool(path, leftovers->shapes, is_among_tests)) {
        add_file(list, path);
        const bool has_answer = test_files_at(list, test_files_count(list) - 1)->answer_path != NULL;
        g_hash_table_add(has_answer ? leftovers->answered : leftovers->unanswered, pairing_key(name));
    } else if (!is_harmless(name)) {
        words_add(leftovers->names, name);
        if (!matches(ANSWER_WORD, name))
            g_hash_table_add(leftovers->unanswered, pairing_key(name));
    }
}

/* A problem's own folder is also where people work, so there it takes an answer with its input to make a
 * test; and output.txt is what the last run wrote. */
static bool is_missed(const struct leftovers *leftovers, const char *name, bool is_among_tests)
{
    g_autofree char *key = pairing_key(name);
    const bool is_answer = matches(ANSWER_WORD, name);
    if (is_answer && g_hash_table_contains(leftovers->unanswered, key))
        return is_among_tests || !matches("^out(put)?(\\.txt)?$", name);
    if (!is_among_tests)
        return false;
    if (matches(INPUT_WORD, name))
        return true;
    g_autofree char *stem = path_stem(name);
    g_autofree char *stem_key = pairing_key(stem);
    const bool is_beside_its_test = g_hash_table_contains(leftovers->answered, key) ||
                                    g_hash_table_contains(leftovers->answered, stem_key);
    return !is_beside_its_test && (is_answer || matches("[0-9]|test|case|sample", name));
}

/* As out/ is, beside in/. */
static bool holds_answers(const char *folder)
{
    g_autofree char *in = g_build_filename(folder, "..", "in", NULL);
    g_autofree char *input = g_build_filename(folder, "..", "input", NULL);
    return matches("^(" ANSWER_WORD ")$", path_name(folder)) && (path_is_folder(in) || path_is_folder(input));
}

/* A `depth` of 0 is a problem's own folder, and 1 a folder of tests. */
static bool read_folder(struct test_files *list, const char *folder, int depth, GPtrArray *gaps,
                        struct error *error)
{
    if (depth > DEEPEST)
        return fail(error, "%s: the folders of tests are more than %d deep", folder, DEEPEST);
    g_autoptr(GPtrArray) names = words_new();
    if (!folder_list(folder, names, error))
        return false;
    AUTO(leftovers)
    leftovers = {.names = words_new(),
                 .answered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                 .unanswered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                 .shapes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    for (size_t i = 0; i < names->len; i++) {
        const char *name = words_at(names, i);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (*name == '.')
            continue;
        if (!path_is_folder(path))
            sort_file(list, path, depth > 0, &leftovers);
        else if (depth > 0 && !read_folder(list, path, depth + 1, gaps, error))
            return false;
    }
    for (size_t i = 0; i < leftovers.names->len && !holds_answers(folder); i++) {
        const char *name = words_at(leftovers.names, i);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (is_missed(&leftovers, name, depth > 0))
            g_ptr_array_add(gaps, g_strconcat(path, ": a test is NAME.in, with NAME.out or NAME.ans", NULL));
    }
    return true;
}

bool test_folder_read(struct test_files *list, const char *folder, bool deep, GPtrArray *gaps,
                      struct error *error)
{
    return read_folder(list, folder, deep ? 1 : 0, gaps, error);
}

bool test_gaps_refuse(const GPtrArray *gaps, struct error *error)
{
    if (gaps->len == 0)
        return true;
    g_autofree char *list = words_join(gaps, "\n  ");
    return fail(error, "some tests cannot be run as they are; fix or move these files:\n  %s", list);
}

bool test_files_collect(struct test_files *list, const char *path, bool deep, struct error *error)
{
    if (!path_is_folder(path)) {
        add_file(list, path);
        return true;
    }
    g_autoptr(GPtrArray) gaps = words_new();
    return test_folder_read(list, path, deep, gaps, error) && test_gaps_refuse(gaps, error);
}
