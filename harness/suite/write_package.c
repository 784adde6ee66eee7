/* Writes the parts of a Kattis package. None of them needs gauntlet to run. */
#include "harness/folder/staging.h"
#include "harness/suite/write.h"
#include "harness/support/assets.h"
#include "harness/support/decode.h"
#include "harness/support/file.h"
#include "harness/support/notice.h"
#include "harness/support/path.h"
#include "harness/support/unicode.h"

#include <math.h>
#include <sys/stat.h>

#define ASSETS "packaging/kattis/"
#define FORMAT_VALIDATOR "input_validators/format"

enum { USUAL_TIME_MULTIPLIER = 5, USUAL_OUTPUT_MB = 8 };

/* After the first error, every step does nothing. */
struct writer {
    const struct problem *problem;
    const char *root;
    GPtrArray *left_to_write;
    struct error *error;
    bool has_failed;
};

/* The full path of a part of the package, whose folder then exists. */
static char *prepare_path(struct writer *writer, const char *folder, const char *name)
{
    g_autofree char *parent = g_build_filename(writer->root, folder, NULL);
    if (!writer->has_failed && !folder_make(parent, writer->error))
        writer->has_failed = true;
    return g_build_filename(parent, name, NULL);
}

static void write_text(struct writer *writer, const char *folder, const char *name, const char *text)
{
    g_autofree char *path = prepare_path(writer, folder, name);
    g_autoptr(GString) content = g_string_new(text);
    bool matches;
    if (writer->has_failed || !file_write_new(path, content, &matches, writer->error)) {
        writer->has_failed = true;
        return;
    }
    struct stat status;
    if (!matches)
        notice(NOTICE_WARNING, "%s is there already, and is left as it is", path);
    else if (g_str_has_prefix(text, "#!") && stat(path, &status) == 0)
        chmod(path, status.st_mode | S_IXUSR | S_IXGRP | S_IXOTH);
}

static void copy(struct writer *writer, const char *from, const char *folder, const char *name)
{
    g_autofree char *path = prepare_path(writer, folder, name);
    if (!writer->has_failed && !staging_copy(writer->problem->files, from, path, writer->error))
        writer->has_failed = true;
}

static char *latex_escaped(const char *text)
{
    GString *escaped = g_string_new("");
    for (const char *at = text; *at; at++) {
        if (strchr("\\^~", *at))
            g_string_append_printf(escaped, "\\symbol{%d}", *at);
        else
            g_string_append_printf(escaped, "%s%c", strchr("#$%&_{}", *at) ? "\\" : "", *at);
    }
    return g_string_free(escaped, FALSE);
}

static void write_statement(struct writer *writer)
{
    static const char *const folders[] = {"problem_statement", "statement"};
    const struct problem_files *files = writer->problem->files;
    for (size_t i = 0; i < COUNT(folders) && files && files->folder; i++) {
        g_autofree char *own = g_build_filename(files->folder, folders[i], NULL);
        if (path_is_folder(own)) {
            copy(writer, own, "", "problem_statement");
            return;
        }
    }
    g_autofree char *plain = unicode_harmless(writer->problem->title);
    g_autofree char *title = latex_escaped(plain);
    g_autoptr(GString) outline = g_string_new(asset_string(ASSETS "statement.tex"));
    g_string_replace(outline, "{title}", title, 1);
    write_text(writer, "problem_statement", "problem.en.tex", outline->str);
    words_add(writer->left_to_write, "the statement; problem_statement/problem.en.tex is only an outline");
}

/* How a program in testlib's convention becomes a file named `start`, by the key of its language. */
static const struct {
    const char *language, *source;
    const char *build, *interpreter; /* it has one or the other */
} starters[] = {
    {.language = "c", .source = "source.c", .build = "cc -O2 -o start source.c -lm"},
    {.language = "cpp", .source = "source.cpp", .build = "c++ -O2 -std=c++20 -I. -o start source.cpp"},
    {.language = "rust", .source = "source.rs", .build = "rustc -O --edition 2021 -o start source.rs"},
    {.language = "go", .source = "source.go", .build = "go build -o start source.go"},
    {.language = "python", .source = "source.py", .interpreter = "python3"},
    {.language = "javascript", .source = "source.js", .interpreter = "node"},
};

static char *find_testlib(const char *source, const struct build_options *options)
{
    g_autofree char *absolute = path_absolute(source);
    g_autofree char *folder = build_find_testlib_folder(absolute, options);
    return folder ? g_build_filename(folder, "testlib.h", NULL) : NULL;
}

/* Copies what the source includes or imports from its own folder, and testlib.h from wherever that is. */
static void copy_dependencies(struct writer *writer, const char *path, const char *folder, int depth)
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
            copy(writer, found, folder, name);
            copy_dependencies(writer, found, folder, depth + 1);
        } else if (is_testlib) {
            g_ptr_array_add(writer->left_to_write, g_strdup_printf("a copy of testlib.h in %s", folder));
        }
    }
}

/* Puts the script `run` in front of a validator or a checker, to translate its arguments and exit codes. */
static void wrap(struct writer *writer, const char *path, const char *folder, const char *run)
{
    const struct language *language = language_of(path);
    size_t i = 0;
    while (i < COUNT(starters) && (!language || language != language_named(starters[i].language)))
        i++;
    if (i == COUNT(starters)) {
        g_ptr_array_add(
            writer->left_to_write,
            g_strdup_printf("%s, with Kattis's exit codes; %s cannot be converted, as it is not C, C++, "
                            "Python, JavaScript, Rust or Go",
                            folder, path));
        return;
    }
    copy(writer, path, folder, starters[i].source);
    copy_dependencies(writer, path, folder, 0);
    write_text(writer, folder, "run", asset_string(run));
    if (starters[i].build) {
        g_autofree char *script = g_strdup_printf("#!/bin/sh\n%s\n", starters[i].build);
        write_text(writer, folder, "build", script);
    } else {
        g_autofree char *script = g_strdup_printf("#!/bin/sh\nexec %s \"$(dirname \"$0\")/%s\" \"$@\"\n",
                                                  starters[i].interpreter, starters[i].source);
        write_text(writer, folder, "start", script);
        /* problemtools heeds `run` only where there is a `build`. */
        write_text(writer, folder, "build", "#!/bin/sh\nchmod +x run start\n");
    }
}

/* A judge compiles a folder of sources with no flags of ours, so all files lie side by side. */
static void write_reader_source(struct writer *writer, const char *asset)
{
    static const char *const includes[][2] = {
        {"\"harness/format/", "\""},
        {"\"harness/support/", "\""},
        {"<glib.h>", "\"glib.h\""},
        {"<xxhash.h>", "\"xxhash.h\""},
    };
    g_autoptr(GString) source = g_string_new(g_str_has_suffix(asset, ".c") ? "#define _GNU_SOURCE 1\n" : "");
    asset_append(asset, source);
    for (size_t i = 0; i < COUNT(includes); i++)
        g_string_replace(source, includes[i][0], includes[i][1], 0);
    write_text(writer, FORMAT_VALIDATOR, path_name(asset), source->str);
}

static char *format_as_source(const char *format)
{
    GString *source = g_string_new("/* A copy of input.format. */\nconst char input_format[] = \"\"");
    g_auto(GStrv) lines = g_strsplit(format, "\n", -1);
    for (size_t i = 0; lines[i] && (lines[i + 1] || *lines[i]); i++) {
        g_autofree char *escaped = g_strescape(lines[i], NULL);
        g_string_append_printf(source, "\n    \"%s\\n\"", escaped);
    }
    g_string_replace(source, "??", "?\\?", 0); /* a compiler may take that for a trigraph */
    g_string_append(source, ";\n");
    return g_string_free(source, FALSE);
}

static void write_format_validator(struct writer *writer)
{
    const struct problem *problem = writer->problem;
    g_autoptr(GString) format = g_string_new("");
    if (problem->builtin)
        asset_append(problem->format->label, format);
    else if (!writer->has_failed)
        writer->has_failed =
            !decode_file(problem->files->format, MAX_FORMAT_BYTES, decode_spacing, format, writer->error);
    g_autofree char *source = format_as_source(format->str);
    write_text(writer, FORMAT_VALIDATOR, "input.format", format->str);
    write_text(writer, FORMAT_VALIDATOR, "input_format.c", source);
    for (const struct asset *asset = assets; asset->path; asset++)
        if (g_str_has_prefix(asset->path, ASSETS "format/") ||
            g_str_has_prefix(asset->path, "harness/format/") ||
            g_str_has_prefix(asset->path, "harness/support/"))
            write_reader_source(writer, asset->path);
}

static void write_input_validators(struct writer *writer)
{
    const struct problem *problem = writer->problem;
    const struct problem_files *files = problem->files;
    const size_t own = files ? files->validators->len : 0;
    if (problem->format)
        write_format_validator(writer);
    for (size_t i = 0; i < own; i++) {
        const char *path = words_at(files->validators, i);
        if (files->validator_convention == CONVENTION_KATTIS)
            copy(writer, path, "input_validators", path_name(path));
        else
            wrap(writer, path, "input_validators/validator", ASSETS "run_validator.sh");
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

/* Returns its flags. */
static char *write_output_validators(struct writer *writer, bool *is_custom)
{
    const struct problem_files *files = writer->problem->files;
    *is_custom = true;
    if (!files || files->checkers->len == 0) {
        *is_custom = writer->problem->comparison.mode == COMPARE_LINES;
        if (*is_custom)
            write_text(writer, "output_validators", "compare_lines.py",
                       asset_string(ASSETS "compare_lines.py"));
        return comparison_flags(&writer->problem->comparison);
    }
    if (files->checker_convention == CONVENTION_TESTLIB) {
        wrap(writer, words_at(files->checkers, 0), "output_validators/checker", ASSETS "run_checker.sh");
        return g_strdup("");
    }
    for (size_t i = 0; i < files->checkers->len; i++)
        copy(writer, words_at(files->checkers, i), "output_validators",
             path_name(words_at(files->checkers, i)));
    return words_join(files->usual_group->checker_arguments, " ");
}

static const char *folder_for(enum verdict verdict)
{
    if (verdict == VERDICT_AC)
        return "submissions/accepted";
    if (verdict == VERDICT_WA)
        return "submissions/wrong_answer";
    return verdict == VERDICT_TLE ? "submissions/time_limit_exceeded" : "submissions/run_time_error";
}

/* A package allows few characters in a name. One that is taken gets a number. */
static char *name_submission(const char *path, const char *folder, GPtrArray *taken)
{
    g_autofree char *name = g_path_get_basename(path);
    g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.-", '_');
    for (unsigned number = 1;; number++) {
        const bool is_plain = number == 1 && g_ascii_isalnum(*name);
        g_autofree char *choice = is_plain ? g_strdup(name) : g_strdup_printf("s%u_%s", number, name);
        g_autofree char *place = g_build_filename(folder, choice, NULL);
        if (!words_contain(taken, place)) {
            words_add(taken, place);
            return g_steal_pointer(&choice);
        }
    }
}

/* Returns the slowest time of an accepted one. */
static double write_submissions(struct writer *writer, const GArray *submissions)
{
    g_autoptr(GPtrArray) taken = words_new();
    double slowest = -1;
    for (size_t i = 0; i < submissions->len; i++) {
        const struct submission *submission = &g_array_index(submissions, struct submission, i);
        const char *folder = folder_for(submission->verdict);
        g_autofree char *name = name_submission(submission->path, folder, taken);
        copy(writer, submission->path, folder, name);
        if (submission->verdict == VERDICT_AC)
            slowest = MAX(slowest, submission->slowest_seconds);
    }
    if (slowest < 0)
        words_add(writer->left_to_write, "an accepted solution, in submissions/accepted/");
    return slowest;
}

static void add_yaml_text(GString *yaml, const char *key, const char *text)
{
    g_autofree char *plain = unicode_harmless(text);
    g_autoptr(GString) quoted = g_string_new(plain);
    g_string_replace(quoted, "'", "''", 0);
    g_string_append_printf(yaml, "%s: '%s'\n", key, quoted->str);
}

/* A legacy package has no time limit, but only a multiple of its slowest accepted submission. That multiple
 * is lowered where it would pass the problem's limit, so that what timed out here still does. */
static void add_limits(GString *yaml, const struct suite *suite, double slowest_seconds)
{
    const struct limits limits = suite->plan.problem->budget.limits;
    g_string_append_printf(yaml, "limits:\n  memory: %.0f\n", ceil((double)limits.bytes / MEBIBYTE));
    size_t longest = 0;
    for (size_t i = 0; i < suite->tests->len; i++)
        longest = MAX(longest, suite_test_at(suite, i)->testcase.answer->len);
    if (2 * longest > USUAL_OUTPUT_MB * MEBIBYTE)
        g_string_append_printf(yaml, "  output: %zu\n", 2 * longest / MEBIBYTE + 1);
    if (slowest_seconds * USUAL_TIME_MULTIPLIER > limits.seconds)
        g_string_append_printf(yaml, "  time_multiplier: %g\n",
                               MAX(floor(limits.seconds / slowest_seconds), 1));
}

/* The same tests give the same package, so this is made from them, and not at random. */
static void add_uuid(GString *yaml, const struct suite *suite)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA1);
    g_checksum_update(checksum, (const guchar *)suite->plan.problem->title, -1);
    for (size_t i = 0; i < suite->tests->len; i++) {
        const GString *input = testcase_text(&suite_test_at(suite, i)->testcase);
        g_checksum_update(checksum, (const guchar *)input->str, (gssize)input->len);
    }
    const char *hex = g_checksum_get_string(checksum);
    g_string_append_printf(yaml, "uuid: %.8s-%.4s-5%.3s-8%.3s-%.12s\n", hex, hex + 8, hex + 12, hex + 15,
                           hex + 18);
}

static void write_validator_flags(struct writer *writer)
{
    const struct problem_files *files = writer->problem->files;
    if (!files || files->validator_convention != CONVENTION_KATTIS)
        return;
    const GPtrArray *arguments =
        g_hash_table_lookup(files->usual_group->validator_arguments, EVERY_VALIDATOR);
    if (!arguments) {
        words_add(writer->left_to_write, "the arguments of each input validator, in data/testdata.yaml");
    } else if (arguments->len > 0) {
        g_autofree char *flags = words_join(arguments, " ");
        g_autoptr(GString) yaml = g_string_new("");
        add_yaml_text(yaml, "input_validator_flags", flags);
        write_text(writer, "data", "testdata.yaml", yaml->str);
    }
}

bool suite_write_package(struct suite *suite, const GArray *submissions, const char *folder,
                         GPtrArray *left_to_write, struct error *error)
{
    const struct problem *problem = suite->plan.problem;
    g_autofree char *samples = g_build_filename(folder, "data", "sample", NULL);
    g_autofree char *secrets = g_build_filename(folder, "data", "secret", NULL);
    if (!folder_make(samples, error) || !suite_write_tests(suite, samples, secrets, error))
        return false;

    struct writer writer = {
        .problem = problem, .root = folder, .left_to_write = left_to_write, .error = error};
    write_statement(&writer);
    write_input_validators(&writer);
    write_validator_flags(&writer);
    bool is_custom;
    g_autofree char *flags = write_output_validators(&writer, &is_custom);
    const double slowest_seconds = write_submissions(&writer, submissions);

    g_autoptr(GString) yaml = g_string_new("");
    add_yaml_text(yaml, "name", problem->title);
    add_uuid(yaml, suite);
    if (is_custom)
        g_string_append(yaml, "validation: custom\n");
    if (*flags)
        add_yaml_text(yaml, "validator_flags", flags);
    add_limits(yaml, suite, slowest_seconds);
    write_text(&writer, "", "problem.yaml", yaml->str);
    g_autofree char *time_limit = g_strdup_printf("%g\n", problem->budget.limits.seconds);
    write_text(&writer, "", ".timelimit", time_limit);

    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
    const char *name = path_name(absolute);
    if (name[strspn(name, G_CSET_a_2_z G_CSET_DIGITS)] != '\0')
        notice(NOTICE_WARNING, "Kattis allows only a-z and 0-9 in the name of a package; rename %s", folder);
    return !writer.has_failed;
}
