#include "harness/judge/kattis/package_validators.h"

#include "harness/base/assets.h"
#include "harness/base/decode.h"
#include "harness/base/path.h"
#include "harness/judge/kattis/validator_source.h"
#include "harness/judge/problem/problem_files.h"
#include "harness/programs/compile/neighbours.h"

#define FORMAT_VALIDATOR "input_validators/format"

static char *find_testlib(const char *source, const struct build_options *options)
{
    g_autofree char *absolute = path_absolute(source);
    g_autofree char *folder = neighbours_find_testlib(absolute, options);
    return folder ? g_build_filename(folder, "testlib.h", NULL) : NULL;
}

/* Copies what the source includes or imports from its own folder, and testlib.h from wherever that is. */
static void copy_dependencies(struct package_writer *writer, const char *path, const char *folder, int depth)
{
    enum { DEEPEST = 4 };
    g_autofree char *source = NULL;
    if (depth > DEEPEST || !g_file_get_contents(path, &source, NULL, NULL))
        return;
    g_autofree char *home = g_path_get_dirname(path);
    g_autoptr(GRegex) mention =
        g_regex_new("^\\s*(?|#\\s*include\\s*[\"<]([\\w.-]+)[\">]|(?:import|from) +(\\w+))",
                    G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(mention, source, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *word = g_match_info_fetch(match, 1);
        g_autofree char *name = g_strconcat(word, g_str_has_suffix(path, ".py") ? ".py" : "", NULL);
        const bool is_testlib = g_str_equal(name, "testlib.h");
        g_autofree char *found = g_build_filename(home, name, NULL);
        if (is_testlib && !path_exists(found)) {
            g_free(found);
            found = find_testlib(path, writer->problem->options);
        }
        if (found && g_file_test(found, G_FILE_TEST_IS_REGULAR)) {
            package_copy(writer, found, folder, name);
            copy_dependencies(writer, found, folder, depth + 1);
        } else if (is_testlib) {
            g_ptr_array_add(writer->left_to_write, g_strdup_printf("a copy of testlib.h in %s", folder));
        }
    }
}

/* Copies the program into the folder, where it is to be run as `start`. Returns the command that makes it
 * so, or NULL if there is none. */
static const char *copy_program(struct package_writer *writer, const char *path, const char *folder)
{
    const struct language *language = language_of(path);
    if (!language || !(language->portable_build || language_is_interpreted(language))) {
        g_ptr_array_add(
            writer->left_to_write,
            g_strdup_printf("%s, with Kattis's exit codes; %s cannot be converted, as it is not C, C++, "
                            "Python, JavaScript, Rust or Go",
                            folder, path));
        return NULL;
    }
    g_autofree char *source =
        g_strdup_printf("source%.*s", (int)strcspn(language->extensions, " "), language->extensions);
    package_copy(writer, path, folder, source);
    copy_dependencies(writer, path, folder, 0);
    if (language->portable_build)
        return language->portable_build;
    g_autofree char *script = g_strdup_printf("#!/bin/sh\nexec %.*s \"$(dirname \"$0\")/%s\" \"$@\"\n",
                                              (int)strcspn(language->tools, " "), language->tools, source);
    package_write_text(writer, folder, "start", script);
    return "chmod +x start";
}

/* Puts the script `run` in front of a program, to translate its arguments and exit codes. A `checker` for
 * that script to call, unless NULL, goes into a folder of that name. problemtools heeds `run` only where
 * there is a `build`. */
static void wrap(struct package_writer *writer, const char *path, const char *checker, const char *folder,
                 const char *run)
{
    g_autofree char *inner = g_build_filename(folder, "checker", NULL);
    const char *command = copy_program(writer, path, folder);
    const char *checkers_command = checker ? copy_program(writer, checker, inner) : NULL;
    if (!command || (checker && !checkers_command))
        return;
    g_autoptr(GString) script = g_string_new(NULL);
    g_string_printf(script, "#!/bin/sh\nchmod +x run && %s", command);
    if (checker)
        g_string_append_printf(script, " && cd checker && %s", checkers_command);
    package_write_text(writer, folder, "build", g_string_append_c(script, '\n')->str);
    package_write_text(writer, folder, "run", asset_string(run));
}

/* The format lies beside its validator, so that gauntlet can draw inputs for the package. */
static void write_format_validator(struct package_writer *writer)
{
    const struct problem *problem = writer->problem;
    g_autoptr(GString) format = g_string_new("");
    if (problem->builtin)
        asset_append(problem->format->label, format);
    else if (!writer->has_failed)
        writer->has_failed =
            !decode_file(problem->files->format, MAX_FORMAT_BYTES, decode_spacing, format, writer->error);
    g_autofree char *source = validator_source(problem->format);
    package_write_text(writer, FORMAT_VALIDATOR, "input.format", format->str);
    package_write_text(writer, FORMAT_VALIDATOR, "validator.py", source);
}

void package_write_input_validators(struct package_writer *writer)
{
    const struct problem *problem = writer->problem;
    const struct problem_files *files = problem->files;
    const size_t own = files->validators->len;
    if (problem->format)
        write_format_validator(writer);
    for (size_t i = 0; i < own; i++) {
        const char *path = words_at(files->validators, i);
        if (files->validator_convention == CONVENTION_KATTIS)
            package_copy(writer, path, "input_validators", path_name(path));
        else
            wrap(writer, path, NULL, "input_validators/validator", PACKAGE_ASSETS "run_validator.sh");
    }
    if (own == 0 && problem->format)
        words_add(writer->left_to_write,
                  "an input validator for any guarantee that the format does not state; "
                  "input_validators/format checks the format alone");
    else if (own == 0)
        words_add(writer->left_to_write, "an input validator, in input_validators/");
}

static char *comparison_flags(const struct comparison *comparison)
{
    GString *flags = g_string_new("");
    if (!comparison->ignores_case)
        g_string_append(flags, " case_sensitive");
    if (comparison->mode == COMPARE_EXACT)
        g_string_append(flags, " space_change_sensitive");
    if (comparison->has_tolerance)
        g_string_append_printf(flags, " float_absolute_tolerance %.15g float_relative_tolerance %.15g",
                               comparison->absolute_error, comparison->relative_error);
    return g_strchug(g_string_free(flags, FALSE));
}

char *package_write_output_validators(struct package_writer *writer, bool *is_custom)
{
    const struct problem_files *files = writer->problem->files;
    *is_custom = true;
    if (problem_compares_outputs(writer->problem)) {
        *is_custom = writer->problem->comparison.mode == COMPARE_LINES;
        if (*is_custom)
            package_write_text(writer, "output_validators", "compare_lines.py",
                               asset_string(PACKAGE_ASSETS "compare_lines.py"));
        return comparison_flags(&writer->problem->comparison);
    }
    const char *checker = files->checkers->len > 0 ? words_at(files->checkers, 0) : NULL;
    const bool is_interactive = files->interactors->len > 0;
    if (is_interactive && files->interactor_convention == CONVENTION_TESTLIB) {
        wrap(writer, words_at(files->interactors, 0), checker, "output_validators/interactor",
             PACKAGE_ASSETS "run_interactor.sh");
        return g_strdup("");
    }
    if (!is_interactive && files->checker_convention == CONVENTION_TESTLIB) {
        wrap(writer, checker, NULL, "output_validators/checker", PACKAGE_ASSETS "run_checker.sh");
        return g_strdup("");
    }
    const GPtrArray *own = is_interactive ? files->interactors : files->checkers;
    for (size_t i = 0; i < own->len; i++)
        package_copy(writer, words_at(own, i), "output_validators", path_name(words_at(own, i)));
    return words_join(files->usual_group->checker_arguments, " ");
}
