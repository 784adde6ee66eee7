#include "harness/judge/kattis/write_package.h"

#include "harness/base/assets.h"
#include "harness/base/notice.h"
#include "harness/base/path.h"
#include "harness/base/unicode.h"
#include "harness/judge/kattis/package_validators.h"
#include "harness/judge/layouts/settings.h"
#include "harness/judge/problem/testcase.h"

#include <math.h>

enum { USUAL_TIME_MULTIPLIER = 5, USUAL_OUTPUT_MB = 8 };

/* Kattis has no allowance for any language, and runs Python on PyPy. How outputs are compared has been
 * settled by now, and stays as far as a package can say it. */
void package_judge_as_kattis(struct problem *problem, bool keeps_judge, struct build_options *build)
{
    struct error unused;
    if (!keeps_judge)
        problem->budget.judge = online_judge_find("kattis", &unused);
    if (problem->comparison.mode == COMPARE_BOJ)
        problem->comparison.mode = problem->builtin ? COMPARE_TOKENS : COMPARE_LINES;
    for (size_t i = 0; i < problem->files->groups->len; i++) {
        struct test_group *group = g_ptr_array_index(problem->files->groups, i);
        if (group->comparison.mode == COMPARE_BOJ)
            group->comparison.mode = COMPARE_LINES;
    }
    *build = *problem->options;
    build->toolchains = words_new();
    g_autofree char *pypy = path_find_program("pypy3");
    if (pypy)
        words_add(build->toolchains, "python=pypy3");
    words_add_all(build->toolchains, problem->options->toolchains);
    problem->options = build;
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

static void write_statement(struct package_writer *writer)
{
    static const char *const folders[] = {"problem_statement", "statement"};
    const struct problem_files *files = writer->problem->files;
    for (size_t i = 0; i < COUNT(folders) && files->folder; i++) {
        g_autofree char *own = g_build_filename(files->folder, folders[i], NULL);
        if (path_is_folder(own)) {
            package_copy(writer, own, "", "problem_statement");
            return;
        }
    }
    g_autofree char *plain = unicode_harmless(writer->problem->title);
    g_autofree char *title = latex_escaped(plain);
    g_autoptr(GString) outline = g_string_new(asset_string(PACKAGE_ASSETS "statement.tex"));
    g_string_replace(outline, "{title}", title, 1);
    package_write_text(writer, "problem_statement", "problem.en.tex", outline->str);
    words_add(writer->left_to_write, "the statement; problem_statement/problem.en.tex is only an outline");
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

/* An earlier run may have filed it under another verdict. */
static void claim_submission(struct output *output, const char *name)
{
    static const enum verdict verdicts[] = {VERDICT_AC, VERDICT_WA, VERDICT_TLE, VERDICT_RE};
    for (size_t i = 0; i < COUNT(verdicts); i++) {
        g_autofree char *place = g_build_filename(folder_for(verdicts[i]), name, NULL);
        output_claim(output, place);
    }
}

/* Returns the slowest time of an accepted one. */
static double write_submissions(struct package_writer *writer, const GArray *submissions)
{
    g_autoptr(GPtrArray) taken = words_new();
    double slowest = -1;
    for (size_t i = 0; i < submissions->len; i++) {
        const struct submission *submission = &g_array_index(submissions, struct submission, i);
        const char *folder = folder_for(submission->verdict);
        g_autofree char *name = name_submission(submission->path, folder, taken);
        package_copy(writer, submission->path, folder, name);
        claim_submission(writer->output, name);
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
static void add_limits(GString *yaml, struct limits limits, const GPtrArray *tests, double slowest_seconds)
{
    g_string_append_printf(yaml, "limits:\n  memory: %.0f\n", ceil((double)limits.bytes / MEBIBYTE));
    size_t longest = 0;
    for (size_t i = 0; i < tests->len; i++) {
        const struct testcase *test = g_ptr_array_index(tests, i);
        longest = MAX(longest, test->answer->len);
    }
    if (2 * longest > USUAL_OUTPUT_MB * MEBIBYTE)
        g_string_append_printf(yaml, "  output: %zu\n", 2 * longest / MEBIBYTE + 1);
    if (slowest_seconds * USUAL_TIME_MULTIPLIER > limits.seconds)
        g_string_append_printf(yaml, "  time_multiplier: %g\n",
                               MAX(floor(limits.seconds / slowest_seconds), 1));
}

/* A package keeps the one that it has. The same tests give the same package, so a new one is made from them.
 */
static void add_uuid(GString *yaml, const struct package_writer *writer, const GPtrArray *tests)
{
    struct error ignored;
    g_autoptr(settings_file) earlier = settings_open(writer->output->folder, "problem.yaml", &ignored);
    const char *uuid = earlier ? setting_text(setting_get(settings_root(earlier), "uuid")) : NULL;
    if (uuid && g_uuid_string_is_valid(uuid)) {
        g_string_append_printf(yaml, "uuid: %s\n", uuid);
        return;
    }
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA1);
    g_checksum_update(checksum, (const guchar *)writer->problem->title, -1);
    for (size_t i = 0; i < tests->len; i++) {
        const GString *input = testcase_text(g_ptr_array_index(tests, i));
        g_checksum_update(checksum, (const guchar *)input->str, (gssize)input->len);
    }
    const char *hex = g_checksum_get_string(checksum);
    g_string_append_printf(yaml, "uuid: %.8s-%.4s-5%.3s-8%.3s-%.12s\n", hex, hex + 8, hex + 12, hex + 15,
                           hex + 18);
}

static void write_validator_flags(struct package_writer *writer)
{
    const struct problem_files *files = writer->problem->files;
    if (files->validator_convention != CONVENTION_KATTIS)
        return;
    const GPtrArray *arguments =
        g_hash_table_lookup(files->usual_group->validator_arguments, EVERY_VALIDATOR);
    if (!arguments) {
        words_add(writer->left_to_write, "the arguments of each input validator, in data/testdata.yaml");
    } else if (arguments->len > 0) {
        g_autofree char *flags = words_join(arguments, " ");
        g_autoptr(GString) yaml = g_string_new("");
        add_yaml_text(yaml, "input_validator_flags", flags);
        package_write_text(writer, "data", "testdata.yaml", yaml->str);
    }
}

bool package_plan(struct package_writer *writer, const GPtrArray *tests, const GArray *submissions)
{
    const struct problem *problem = writer->problem;
    output_claim(writer->output, "output_validators");
    write_statement(writer);
    package_write_input_validators(writer);
    write_validator_flags(writer);
    bool is_custom;
    g_autofree char *flags = package_write_output_validators(writer, &is_custom);
    const double slowest_seconds = write_submissions(writer, submissions);

    g_autoptr(GString) yaml = g_string_new("");
    add_yaml_text(yaml, "name", problem->title);
    add_uuid(yaml, writer, tests);
    if (is_custom)
        g_string_append_printf(yaml, "validation: custom%s\n", problem->interactor ? " interactive" : "");
    if (*flags)
        add_yaml_text(yaml, "validator_flags", flags);
    add_limits(yaml, problem->budget.limits, tests, slowest_seconds);
    package_write_text(writer, "", "problem.yaml", yaml->str);
    g_autofree char *time_limit = g_strdup_printf("%g\n", problem->budget.limits.seconds);
    package_write_text(writer, "", ".timelimit", time_limit);

    g_autofree char *absolute = g_canonicalize_filename(writer->output->folder, NULL);
    const char *name = path_name(absolute);
    if (name[strspn(name, G_CSET_a_2_z G_CSET_DIGITS)] != '\0')
        notice(NOTICE_WARNING, "Kattis allows only a-z and 0-9 in the name of a package; rename %s",
               writer->output->folder);
    return !writer->has_failed;
}
