#include "harness/programs/compile/source_folder.h"

#include "harness/base/path.h"
#include "harness/programs/compile/cargo.h"
#include "harness/programs/compile/source.h"

/* `build` is run in a copy of the folder, and must leave `run` there. */
static const struct language build_script = {
    .key = "script",
    .name = "a build script",
    .tools = "sh",
    .package = "dash",
    .compile = "-c 'cp -R \"${1%/*}\"/. . && chmod +x build && ./build && chmod +x run' sh {source}",
    .output = "run",
    .lists_dependencies = true, /* and since it lists none, it is never reused */
};

/* The language with the most files. */
static const struct language *commonest_language(const GPtrArray *names)
{
    const struct language *best = NULL;
    size_t best_count = 0;
    for (size_t i = 0; i < names->len; i++) {
        const struct language *language = language_of(words_at(names, i));
        size_t count = 0;
        for (size_t j = 0; language && j < names->len; j++)
            count += language_of(words_at(names, j)) == language;
        if (count > best_count) {
            best = language;
            best_count = count;
        }
    }
    return best;
}

/* 2 for a file named main, 1 for one that seems to hold the entry point, and otherwise 0. */
static int rank_as_main(const char *path)
{
    g_autofree char *stem = path_stem(path);
    if (g_ascii_strcasecmp(stem, "main") == 0 || g_str_equal(stem, "__main__"))
        return 2;
    g_autofree char *source = NULL;
    if (!g_file_get_contents(path, &source, NULL, NULL))
        return 0;
    return source_matches(source, "\\b(int|void|fn|func|fun)\\s+[Mm]ain\\s*\\(|__main__");
}

static void choose_sources(struct source_folder *program, const char *folder, const GPtrArray *names)
{
    g_autofree char *absolute = path_absolute(folder);
    GPtrArray *sources = program->others;
    for (size_t i = 0; i < names->len; i++)
        if (language_of(words_at(names, i)) == program->language)
            g_ptr_array_add(sources, g_build_filename(absolute, words_at(names, i), NULL));
    guint best = 0;
    for (guint i = 1; i < sources->len; i++)
        if (rank_as_main(words_at(sources, i)) > rank_as_main(words_at(sources, best)))
            best = i;
    program->main = g_build_filename(folder, path_name(words_at(sources, best)), NULL);
    g_ptr_array_remove_index(sources, best);
    if (program->language->finds_own_modules)
        g_ptr_array_set_size(sources, 0);
}

bool source_folder_read(struct source_folder *program, const char *folder, struct error *error)
{
    *program = (struct source_folder){.others = words_new()};
    g_autoptr(GPtrArray) names = words_new();
    if (!folder_list(folder, names, error))
        return false;
    g_autofree char *build = g_build_filename(folder, "build", NULL);
    g_autofree char *run = g_build_filename(folder, "run", NULL);
    if (g_file_test(build, G_FILE_TEST_IS_REGULAR)) {
        program->language = &build_script;
        program->main = g_steal_pointer(&build);
    } else if (path_is_executable(run)) {
        program->main = g_steal_pointer(&run);
    } else if (words_contain(names, CARGO_MANIFEST)) {
        program->language = language_named("cargo");
        program->main = g_build_filename(folder, CARGO_MANIFEST, NULL);
    } else {
        program->language = commonest_language(names);
        if (!program->language)
            return fail(error, "%s is a folder with no source files, not a program", folder);
        choose_sources(program, folder, names);
    }
    return true;
}

void source_folder_free(struct source_folder *program)
{
    g_free(program->main);
    words_free(program->others);
    *program = (struct source_folder){0};
}

const struct language *language_of_program(const char *path)
{
    if (!path_is_folder(path))
        return language_of(path);
    struct source_folder program;
    struct error ignored;
    source_folder_read(&program, path, &ignored);
    const struct language *language = program.language;
    source_folder_free(&program);
    return language;
}
