#include "cli/invocation.h"
#include "harness/base/assets.h"
#include "harness/base/bounds.h"
#include "harness/base/decode.h"
#include "harness/base/path.h"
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
static bool find_samples(const char *folder, GPtrArray *inputs, struct error *error)
{
    if (!path_is_folder(folder))
        return true;
    struct problem_files *files = problem_files_new();
    files->folder = g_strdup(folder);
    const bool is_read = recognise_folder(files, error) && read_inputs(files, inputs, error);
    problem_files_free(files);
    return is_read;
}

static bool start_from_samples(struct invocation *invocation, const char *folder, struct problem_facts *facts)
{
    if (!problem_facts_draft(facts, &invocation->harness_error.error))
        return false;
    g_autoptr(GHashTable) files = new_folder_files();
    g_hash_table_insert(files, g_strdup("input.format"), g_string_new(facts->format->str));
    if (!write_files(invocation, folder, files))
        return false;
    if (!invocation->options.json) {
        console_block("input.format", facts->format, EXCERPT_WHOLE);
        console_line("Samples show no bounds. Set them as the statement does, and remove each todo.");
    }
    return true;
}

bool command_init(struct invocation *invocation)
{
    const GPtrArray *operands = invocation->options.operands;
    struct error *error = &invocation->harness_error.error;
    if (operands->len != 1 || *words_at(operands, 0) == '\0')
        return fail(error, "init takes one folder");
    const char *folder = words_at(operands, 0);
    AUTO(problem_facts) facts = problem_facts_new();
    if (!find_samples(folder, facts.inputs, error))
        return false;
    return facts.inputs->len > 0 ? start_from_samples(invocation, folder, &facts)
                                 : start_from_template(invocation, folder);
}
