#include "harness/programs/compile/suspicions.h"

#include "harness/base/notice.h"
#include "harness/base/path.h"

#define KEPT_AS ".warnings"

enum { MOST_WARNINGS = 5 };

/* A compiler gives the others by itself. */
#define FLAGS "-Wreturn-type -Wuninitialized -Wformat -Wsequence-point -Warray-bounds"

#define SERIOUS                                                                                              \
    "\\[-W(return-type|uninitialized|format|sequence-point|unsequenced|array-bounds|overflow|"               \
    "integer-overflow|shift-count-overflow|div-by-zero|division-by-zero|aggressive-loop-optimizations|"      \
    "return-local-addr|return-stack-address)=?\\]$"

/* main() with no type; and %lld or %d for an int64_t or a size_t, which contestants get away with. */
#define HARMLESS                                                                                             \
    "with no type|return type defaults|has type .*(?<!long )long( unsigned)? int|'(unsigned )?long'"

void suspicions_add_flags(const struct toolchain *toolchain, GPtrArray *flags)
{
    g_autofree char *users = words_join(toolchain->flags, " ");
    if (!toolchain->is_whole && !source_matches(users, "(^| )-W(?![lap],)"))
        words_split(flags, FLAGS);
}

/* A warning in a library's header is seldom the user's fault. */
void suspicions_keep(const struct build *build, const char *errors, const char *folder)
{
    g_autoptr(GPtrArray) lines = source_find_all(errors, "^(.+:\\d+: warning: .+)$");
    g_autoptr(GString) kept = g_string_new(NULL);
    for (size_t i = 0; i < lines->len; i++) {
        const char *line = words_at(lines, i);
        const bool is_own = g_str_has_prefix(line, snapshot_path(build->snapshot));
        if (!is_own || !source_matches(line, SERIOUS) || source_matches(line, HARMLESS))
            continue;
        g_string_append_printf(kept, "%s\n", line + strlen(snapshot_path(build->snapshot)));
    }
    g_string_replace(kept, ": warning:", ":", 0);
    g_autofree char *path = g_build_filename(folder, KEPT_AS, NULL);
    if (kept->len > 0)
        g_file_set_contents_full(path, kept->str, (gssize)kept->len, G_FILE_SET_CONTENTS_NONE, 0666, NULL);
}

void suspicions_raise(const struct build *build)
{
    g_autofree char *path = build->folder ? g_build_filename(build->folder, KEPT_AS, NULL) : NULL;
    g_autofree char *kept = NULL;
    if (!path || !g_file_get_contents(path, &kept, NULL, NULL))
        return;
    g_autoptr(GPtrArray) lines = source_find_all(kept, "^(.+)$");
    for (size_t i = 0; i < MIN(lines->len, MOST_WARNINGS); i++)
        notice(NOTICE_WARNING, "%s%s", path_name(build->path), words_at(lines, i));
}
