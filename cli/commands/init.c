#include "cli/invocation.h"
#include "harness/support/assets.h"
#include "harness/support/file.h"
#include "harness/support/path.h"
#include "reports/console.h"

#define TEMPLATE "cli/template/"

/* Goes through the template's files: first only to see that none is in the way, and then to write. */
static bool visit(struct invocation *invocation, const char *folder, bool writes)
{
    struct error *error = &invocation->harness_error.error;
    bool ok = true;
    for (const struct asset *asset = assets; asset->path && ok; asset++) {
        if (!g_str_has_prefix(asset->path, TEMPLATE))
            continue;
        char *path = g_build_filename(folder, asset->path + strlen(TEMPLATE), NULL);
        g_autoptr(GString) content = g_string_new(NULL);
        asset_append(asset->path, content);
        bool is_ours = !path_exists(path);
        ok = (!writes || file_write_new(path, content, &is_ours, error)) &&
             (is_ours || fail(error, "%s is there already, and init replaces nothing", path));
        if (ok && writes)
            json_append_string(json_list(invocation->json, "files"), path);
        free(path);
    }
    return ok;
}

bool command_init(struct invocation *invocation)
{
    const GPtrArray *operands = invocation->options.operands;
    struct error *error = &invocation->harness_error.error;
    if (operands->len != 1 || !*words_at(operands, 0))
        return fail(error, "init takes one folder");
    const char *folder = words_at(operands, 0);
    if (!visit(invocation, folder, false) || !folder_make(folder, error) || !visit(invocation, folder, true))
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
