#include "harness/judge/problem/problem_files.h"

struct problem_files *problem_files_new(void)
{
    struct problem_files *files = g_new0(struct problem_files, 1);
    files->generators = words_new();
    files->validators = words_new();
    files->checkers = words_new();
    files->interactors = words_new();
    files->oracles = words_new();
    files->gaps = words_new();
    files->flaws = words_new();
    files->family_names = words_new();
    files->groups = g_ptr_array_new_with_free_func((GDestroyNotify)test_group_free);
    files->solutions = g_ptr_array_new_with_free_func((GDestroyNotify)filed_solution_free);
    files->tags = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    files->constants = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    files->staged = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    files->working_folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return files;
}

void problem_files_free(struct problem_files *files)
{
    runner_stop(&files->staging);
    g_hash_table_unref(files->staged);
    g_hash_table_unref(files->working_folders);
    g_free(files->missing_validator);
    g_free(files->folder);
    g_free(files->origin);
    g_free(files->title);
    g_free(files->format);
    g_free(files->input_file);
    g_free(files->output_file);
    words_free(files->generators);
    words_free(files->validators);
    words_free(files->checkers);
    words_free(files->interactors);
    words_free(files->oracles);
    words_free(files->gaps);
    words_free(files->family_names);
    words_free(files->flaws);
    test_files_free(&files->tests);
    test_files_free(&files->invalid_inputs);
    test_files_free(&files->invalid_outputs);
    test_files_free(&files->valid_outputs);
    g_ptr_array_unref(files->groups);
    g_ptr_array_unref(files->solutions);
    g_hash_table_unref(files->tags);
    g_hash_table_unref(files->constants);
    g_free(files);
}

struct filed_solution *problem_files_add_solution(struct problem_files *files, const char *path,
                                                  const char *name, const char *label)
{
    struct filed_solution *solution = filed_solution_new(path, name, label);
    g_ptr_array_add(files->solutions, solution);
    return solution;
}

const struct filed_solution *problem_files_find_solution(const struct problem_files *files, const char *path)
{
    g_autofree char *wanted = realpath(path, NULL);
    for (size_t i = 0; wanted && i < files->solutions->len; i++) {
        const struct filed_solution *solution = g_ptr_array_index(files->solutions, i);
        g_autofree char *real = realpath(solution->path, NULL);
        if (g_strcmp0(real, wanted) == 0)
            return solution;
    }
    return NULL;
}

void problem_files_tag(struct problem_files *files, const char *path, const char *tag)
{
    char *real = realpath(path, NULL);
    if (real)
        g_hash_table_insert(files->tags, real, g_strdup(tag));
}

void problem_files_fill_constants(const struct problem_files *files, GString *text)
{
    GHashTableIter constants;
    void *mark, *value;
    g_hash_table_iter_init(&constants, files->constants);
    while (g_hash_table_iter_next(&constants, &mark, &value))
        g_string_replace(text, mark, value, 0);
}

bool problem_files_equip(const struct problem_files *files, struct program *program, struct error *error)
{
    const char *folder = g_hash_table_lookup(files->working_folders, program->name);
    if (!folder)
        return true;
    program_allow_reading(program, folder);
    return program_add_working_files(program, folder, error);
}
