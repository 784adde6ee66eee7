#include "harness/programs/compile/command.h"

#include "harness/base/path.h"

#include <inttypes.h>

struct marks {
    GPtrArray *names, *values;
};

/* Takes the value. */
static void add_mark(struct marks *marks, const char *name, char *value)
{
    words_add(marks->names, name);
    g_ptr_array_add(marks->values, value ? value : g_strdup(""));
}

/* What a virtual machine needs beside its heap. */
enum { USUAL_ROOM_MEGABYTES = 64, LEAST_ROOM_MEGABYTES = 32 };

static char *heap_megabytes(uint64_t memory_bytes, uint64_t room_wanted)
{
    const uint64_t megabytes = memory_bytes / MEBIBYTE;
    const uint64_t room = MIN(megabytes / 2, room_wanted);
    return g_strdup_printf("%" PRIu64, MAX(megabytes - room, 8));
}

static char *source_path(const struct build *build, const char *folder)
{
    if (build->copy)
        return g_build_filename(folder, build->copy, NULL);
    return g_strdup(snapshot_path(build->snapshot));
}

static char *class_path(const GPtrArray *flags)
{
    static const char *const options[] = {"-cp", "-classpath", "--class-path", NULL};
    GString *path = g_string_new(NULL);
    for (size_t i = 0; i + 1 < flags->len; i++) {
        if (!g_strv_contains(options, words_at(flags, i)))
            continue;
        g_auto(GStrv) entries = g_strsplit(words_at(flags, i + 1), ":", 0);
        for (char **entry = entries; *entry; entry++) {
            g_autofree char *absolute = path_absolute(*entry);
            g_string_append_printf(path, ":%s", absolute);
        }
    }
    return g_string_free(path, FALSE);
}

static char *fill_word(const struct build *build, struct command_values values, const char *word)
{
    const char *output = build->toolchain.language->output;
    g_autoptr(GPtrArray) names = words_new();
    g_autoptr(GPtrArray) texts = words_new();
    struct marks marks = {.names = names, .values = texts};
    add_mark(&marks, "{source}", source_path(build, values.folder));
    add_mark(&marks, "{output}", g_build_filename(values.folder, output ? output : "main", NULL));
    add_mark(&marks, "{folder}", g_strdup(values.folder));
    add_mark(&marks, "{package}", g_path_get_dirname(build->path));
    add_mark(&marks, "{class}", g_strdup(build->classes.main));
    add_mark(&marks, "{class_path}", class_path(build->toolchain.flags));
    add_mark(&marks, "{helper}", g_strdup(build->helper));
    add_mark(&marks, "{library}", g_strdup(build->library));
    add_mark(&marks, "{heap}", heap_megabytes(values.memory_bytes, USUAL_ROOM_MEGABYTES));
    add_mark(&marks, "{roomy_heap}", heap_megabytes(values.memory_bytes, LEAST_ROOM_MEGABYTES));
    add_mark(&marks, "{stack}", g_strdup_printf("%" PRIu64, MAX(values.stack_bytes / MEBIBYTE, 1)));
    add_mark(&marks, "{stack_kb}", g_strdup_printf("%" PRIu64, values.stack_bytes / 1024));
    GString *filled = g_string_new(NULL);
    text_add_filled(filled, word, (const char *const *)names->pdata, (const char *const *)texts->pdata,
                    names->len);
    return g_string_free(filled, FALSE);
}

void command_expand(const struct build *build, struct command_values values, const GPtrArray *pattern,
                    GPtrArray *command)
{
    for (size_t i = 0; i < pattern->len; i++) {
        const char *word = words_at(pattern, i);
        if (g_str_equal(word, "{judge}"))
            words_add_all(command, build->toolchain.judge_flags);
        else if (values.stack_bytes > 0 || !strstr(word, "{stack"))
            g_ptr_array_add(command, fill_word(build, values, word));
    }
}
