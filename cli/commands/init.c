#include "cli/problem_set.h"
#include "generators/generators.h"
#include "generators/validator/inputs.h"
#include "harness/base/assets.h"
#include "harness/base/bounds.h"
#include "harness/base/decode.h"
#include "harness/base/file.h"
#include "harness/base/notice.h"
#include "harness/base/path.h"
#include "harness/inputs/draft/write.h"
#include "harness/inputs/format/size_range.h"
#include "harness/inputs/statement/statement.h"
#include "harness/judge/layouts/new_folder.h"
#include "harness/judge/layouts/recognise.h"
#include "harness/judge/stored/test_folder.h"
#include "reports/console.h"

#define TEMPLATE "cli/template/"

static bool write_files(struct invocation *invocation, const char *folder, GHashTable *files)
{
    g_autoptr(GPtrArray) paths = words_new();
    if (!new_folder_write_files(folder, files, paths, &invocation->harness_error.error))
        return false;
    json_t *listed = json_list(invocation->json, "files");
    for (size_t i = 0; i < paths->len; i++)
        json_append_string(listed, words_at(paths, i));
    return true;
}

static bool start_from_template(struct invocation *invocation, const char *folder)
{
    g_autoptr(GHashTable) files = new_folder_files();
    for (const struct asset *asset = assets; asset->path; asset++)
        if (g_str_has_prefix(asset->path, TEMPLATE))
            g_hash_table_insert(files, g_strdup(asset->path + strlen(TEMPLATE)),
                                g_string_new(asset_string(asset->path)));
    if (!write_files(invocation, folder, files))
        return false;
    if (!invocation->options.json) {
        console_line("%s holds a small problem that works as it is. To make it yours:", folder);
        console_line("  1. Describe the input in input.format.");
        console_line("  2. Put a slow but sure solution in oracle.py, or in an oracle of another language.");
        console_line("  3. Replace the sample, and set the limits in metadata.yaml.");
        console_line("Then run gauntlet stress with the folder and your solution.");
    }
    return true;
}

static bool read_inputs(const struct problem_files *files, GPtrArray *inputs, struct error *error)
{
    for (size_t i = 0; i < test_files_count(&files->tests); i++) {
        const struct test_file *test = test_files_at(&files->tests, i);
        if (test->kind != TEST_FILE || test->is_secret)
            continue;
        GString *input = g_string_new(NULL);
        g_ptr_array_add(inputs, input);
        if (!decode_file(test->path, MAX_INPUT_BYTES, decode_spacing, input, error))
            return false;
    }
    return test_gaps_refuse(files->gaps, error);
}

/* Adds the inputs of the samples that the folder has already. */
static bool find_samples(const char *folder, GPtrArray *inputs, bool *has_validator, struct error *error)
{
    if (!path_is_folder(folder))
        return true;
    struct problem_files *files = problem_files_new();
    files->folder = g_strdup(folder);
    const bool is_read = recognise_folder(files, error) && read_inputs(files, inputs, error);
    *has_validator = files->validators->len > 0;
    problem_files_free(files);
    return is_read;
}

/* A format may read every sample, and still ask for what the generator cannot find. */
static bool can_draw(const struct format *format, struct error *error)
{
    enum { SMALL = 5, MIDDLING = 300 };
    static const struct named_sizes none;
    struct families families = {0};
    format_add_families(format, &families);
    AUTO(values) values = {0};
    for (uint64_t seed = 0; seed < 4; seed++) {
        const int64_t size = range_clamp(format_sizes(format), seed % 2 ? MIDDLING : SMALL);
        const struct request request = {.family = families.items, .seed = seed, .size = size, .named = &none};
        if (!families.items[0].draw(format, &request, &values, error))
            return false;
    }
    return true;
}

static bool list_todos(GString *source, GPtrArray *todos, struct error *error)
{
    struct format *format = format_parse("input.format", source, error);
    if (!format)
        return false;
    for (size_t i = 0; i < format->todos->len; i++)
        words_add(todos, g_array_index(format->todos, struct todo, i).text);
    if (todos->len == 0 && !can_draw(format, error)) {
        words_add(todos, "no input could be drawn; say more by bounds, and less by require(...)");
        g_string_append_printf(source, "todo(%s)\n", draft_quote(words_at(todos, 0)));
    }
    format_free(format);
    return true;
}

static void show_draft(const char *folder, const struct problem_facts *facts, size_t todos)
{
    if (facts->format)
        console_block("input.format", facts->format, EXCERPT_WHOLE);
    if (facts->is_interactive)
        console_line("The problem is interactive, so its samples are no tests. Add an interactor to %s, and "
                     "describe the input that it reads in input.format.",
                     folder);
    else if (todos > 0)
        console_line("The draft in %s has %zu todo%s. Make the format say what each one does, and remove it.",
                     folder, todos, plural(todos));
    else
        console_line("The draft in %s reads every sample, and has no todo.", folder);
    if (facts->has_many_answers && !facts->is_interactive)
        console_line("The statement accepts several answers, so add a checker.");
    console_line("Then run gauntlet stress with the folder, your solution%s.",
                 facts->is_interactive ? " and no oracle" : ", and --oracle with a slow but sure one");
}

/* As listen leaves it: with samples and settings of its own. */
static bool is_furnished(const char *folder, const struct problem_facts *facts)
{
    g_autofree char *settings = g_build_filename(folder, "metadata.yaml", NULL);
    return facts->inputs->len > facts->answers->len && path_exists(settings);
}

static bool start_from_draft(struct invocation *invocation, const char *folder, struct problem_facts *facts)
{
    g_autoptr(GPtrArray) todos = words_new();
    if (facts->format && !list_todos(facts->format, todos, &invocation->harness_error.error))
        return false;
    g_autoptr(GHashTable) files = new_folder_files();
    const bool keeps_settings = !invocation->options.from || is_furnished(folder, facts);
    if (!keeps_settings)
        new_folder_describe(files, facts);
    else if (facts->format)
        g_hash_table_insert(files, g_strdup("input.format"), g_string_new(facts->format->str));
    if (!write_files(invocation, folder, files))
        return false;
    if (keeps_settings && facts->tolerance > 0)
        notice(NOTICE_NOTE, "metadata.yaml stays as it is; the statement asks for \"tolerance: %g\"",
               facts->tolerance);
    if (keeps_settings && facts->ignores_case)
        notice(NOTICE_NOTE, "metadata.yaml stays as it is; the statement asks for \"ignoreCase: true\"");
    json_t *listed = json_list(invocation->json, "todos");
    for (size_t i = 0; i < todos->len; i++)
        json_append_string(listed, words_at(todos, i));
    if (!invocation->options.json)
        show_draft(folder, facts, todos->len);
    return true;
}

static bool read_statement(const struct options *options, struct problem_facts *facts, struct error *error)
{
    const char *path = options->from;
    if (g_str_has_prefix(path, "http://") || g_str_has_prefix(path, "https://"))
        return fail(error, "init fetches nothing; save the page, and give --from that file");
    g_autoptr(GString) text = g_string_new(NULL);
    if (!file_read(path, MAX_STATEMENT_BYTES, text, error))
        return false;
    if (g_str_has_prefix(text->str, "%PDF"))
        return fail(error, "%s is a PDF; copy its text into a file, or save the web page", file_label(path));
    if (!decode_text(text, file_label(path), options->build.encoding, error))
        return false;
    if (statement_read(text, facts, error))
        return true;
    error_prefix(error, "%s: ", file_label(path));
    return false;
}

static bool probe_validator(const struct options *options, struct problem_facts *facts, struct error *error)
{
    AUTO(problem_set) problems = {0};
    if (!problem_set_open(&problems, options, PROBLEM_REQUIRED, ROLE_VALIDATOR | ROLE_GENERATORS, error))
        return false;
    if (problems.items->validators->len > 0)
        facts->format = validator_inputs_draft(problems.items);
    return facts->format || problem_facts_draft(facts, error);
}

bool command_init(struct invocation *invocation)
{
    const struct options *options = &invocation->options;
    struct error *error = &invocation->harness_error.error;
    if (options->operands->len != 1 || *words_at(options->operands, 0) == '\0')
        return fail(error, "init takes one folder; a statement is given with --from");
    const char *folder = words_at(options->operands, 0);
    AUTO(problem_facts) facts = problem_facts_new();
    bool has_validator = false;
    if (!find_samples(folder, facts.inputs, &has_validator, error))
        return false;
    if (!options->from && facts.inputs->len == 0)
        return start_from_template(invocation, folder);
    const bool is_drafted = options->from   ? read_statement(options, &facts, error)
                            : has_validator ? probe_validator(options, &facts, error)
                                            : problem_facts_draft(&facts, error);
    return is_drafted && start_from_draft(invocation, folder, &facts);
}
