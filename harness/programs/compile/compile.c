#include "harness/programs/compile/compile.h"

#include "harness/base/notice.h"
#include "harness/base/path.h"
#include "harness/base/rng.h"
#include "harness/programs/compile/cache.h"
#include "harness/programs/compile/command.h"
#include "harness/programs/compile/dependencies.h"
#include "harness/programs/compile/flags.h"
#include "harness/programs/compile/outdated.h"
#include "harness/programs/compile/suspicions.h"
#include "harness/programs/confine/confine.h"
#include "harness/programs/confine/needs.h"
#include "harness/programs/run/machine.h"
#include "harness/programs/run/runner.h"

#include <inttypes.h>
#include <sys/stat.h>

#define REST_OF_SOURCE ".rest.cpp"

/* Signs that a failure may be that of a precompiled header. */
#define HEADER_FAULT "internal compiler error|\\bPCH\\b|precompiled header|target specific option"

static const struct limits compile_limits = {.seconds = 300, .bytes = 8192 * (uint64_t)MEBIBYTE};

/* One run of the compiler. */
struct attempt {
    const struct compilation *compilation;
    const struct toolchain *toolchain;
    const char *dialect;        /* NULL for none */
    const char *hook_flags;     /* that link the warm-start hook; NULL for none */
    const struct build *header; /* precompiled; NULL for none */
    const char *scratch;
    gint64 started_at; /* in microseconds, as files are stamped */
};

static void add_users_flags(const struct toolchain *toolchain, GPtrArray *pattern)
{
    for (size_t i = toolchain->leading_words; i < toolchain->flags->len; i++)
        words_add(pattern, words_at(toolchain->flags, i));
}

static void add_usual_arguments(const struct attempt *attempt, GPtrArray *pattern)
{
    const struct toolchain *toolchain = attempt->toolchain;
    g_autoptr(GPtrArray) usual = words_new();
    words_split(usual, toolchain->language->compile);
    for (size_t i = 0; i < usual->len; i++) {
        const char *word = words_at(usual, i);
        if (g_str_equal(word, "{flags}"))
            add_users_flags(toolchain, pattern);
        else if (g_str_equal(word, "{inputs}"))
            words_add_all(pattern, attempt->compilation->inputs);
        else if (g_str_equal(word, "{source}") && attempt->header)
            words_add(pattern, "{folder}/" REST_OF_SOURCE);
        else if (!toolchain_replaces(toolchain, word))
            words_add(pattern, word);
    }
}

/* The rest of the source lies elsewhere, but must find the same neighbours first. */
static void add_header(const struct attempt *attempt, GPtrArray *pattern)
{
    words_add(pattern, "-include");
    g_ptr_array_add(pattern, g_build_filename(attempt->header->folder, attempt->header->copy, NULL));
    words_add(pattern, "-iquote");
    g_ptr_array_add(pattern, g_path_get_dirname(snapshot_path(attempt->compilation->build->snapshot)));
}

static GPtrArray *compose_command(const struct attempt *attempt)
{
    const struct toolchain *toolchain = attempt->toolchain;
    g_autoptr(GPtrArray) pattern = words_new();
    if (attempt->dialect)
        words_split(pattern, attempt->dialect);
    if (attempt->hook_flags) /* early, so that it runs before any hook of the user's */
        words_split(pattern, attempt->hook_flags);
    if (attempt->header)
        add_header(attempt, pattern);
    if (toolchain->is_whole && !language_is_interpreted(toolchain->language)) {
        add_users_flags(toolchain, pattern);
        words_add_all(pattern, attempt->compilation->inputs);
    } else {
        add_usual_arguments(attempt, pattern);
    }
    GPtrArray *command = toolchain_begin_command(toolchain);
    const struct command_values values = {
        .folder = attempt->scratch, .memory_bytes = compile_limits.bytes, .stack_bytes = 512 * MEBIBYTE};
    command_expand(attempt->compilation->build, values, pattern, command);
    words_add_all(command, attempt->compilation->flags);
    return command;
}

/* Relative paths in flags, and in CPATH, must mean what they do by hand. But a whole command that is not
 * told where its output goes leaves it where it runs. */
static bool runs_in_users_folder(const struct toolchain *toolchain)
{
    if (!toolchain->is_whole)
        return toolchain->flags->len > 0 || toolchain->language->is_c_family;
    g_autofree char *command = words_join(toolchain->flags, " ");
    return strstr(command, "{output}") || strstr(command, "{folder}");
}

static char *read_rules(const struct attempt *attempt, const struct outcome *outcome)
{
    g_autofree char *path = g_build_filename(attempt->scratch, "needs", NULL);
    char *rules = NULL;
    if (g_file_get_contents(path, &rules, NULL, NULL))
        return rules;
    return g_strdup(outcome->output->str);
}

/* What lies in the cache is named by its content, and so is part of the key already. */
static bool is_in_cache(const struct attempt *attempt, const char *path)
{
    const char *cache = attempt->compilation->cache;
    return g_str_has_prefix(path, cache) && path[strlen(cache)] == '/';
}

static bool is_older_than(const char *path, gint64 microseconds)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    return status.st_ctim.tv_sec * G_USEC_PER_SEC + status.st_ctim.tv_nsec / 1000 <= microseconds;
}

/* Returns false if the list cannot be relied on: there is none, or a file changed during the compile. */
static bool list_files_read(const struct attempt *attempt, const char *rules, GPtrArray *files)
{
    g_autoptr(GPtrArray) listed = words_new();
    dependencies_parse_rules(rules, listed);
    for (size_t i = 0; i < listed->len; i++) {
        g_autoptr(GString) path = g_string_new(words_at(listed, i));
        snapshot_restore_paths(attempt->compilation->build->snapshot, path);
        if (is_in_cache(attempt, path->str))
            continue;
        if (!is_older_than(path->str, attempt->started_at))
            return false;
        g_ptr_array_add(files, path_absolute(path->str));
    }
    const bool reads_environment = strstr(rules, "# env-dep:") != NULL; /* Rust's env!() */
    return listed->len > 0 && !reads_environment;
}

static bool is_system_header(const char *path)
{
    return g_str_has_prefix(path, "/usr/include/") || strstr(path, "/lib/gcc/") ||
           strstr(path, "/include/c++/");
}

static bool list_dependencies(const struct attempt *attempt, const struct outcome *outcome,
                              GPtrArray *dependencies)
{
    const struct compilation *compilation = attempt->compilation;
    const struct language *language = attempt->toolchain->language;
    if (!language->lists_dependencies)
        return true;
    g_autofree char *rules = read_rules(attempt, outcome);
    if (!list_files_read(attempt, rules, dependencies))
        return false;
    if (!language->is_c_family)
        return true;
    const size_t file_count = dependencies->len;
    for (size_t i = 0; i < file_count; i++)
        if (!is_system_header(words_at(dependencies, i)))
            dependencies_add_lookups(words_at(dependencies, i), dependencies);
    dependencies_add_lookups(compilation->build->path, dependencies); /* it may have read only a copy */
    dependencies_add_search_path(attempt->toolchain->flags, dependencies);
    dependencies_add_search_path(compilation->flags, dependencies);
    /* The compiler does not list what went into a precompiled header. */
    return !attempt->header ||
           cache_read_dependencies(compilation->cache, attempt->header->key, dependencies);
}

/* A build that must not be reused is stored under a key that nobody will ask for. */
static bool store(const struct attempt *attempt, const struct outcome *outcome, struct error *error)
{
    const struct compilation *compilation = attempt->compilation;
    struct build *build = compilation->build;
    g_autoptr(GPtrArray) dependencies = words_new();
    if (!compilation->is_reusable || !list_dependencies(attempt, outcome, dependencies))
        build->key = rng_fresh_seed();
    if (attempt->toolchain->language->is_c_family)
        suspicions_keep(build, outcome->errors->str, attempt->scratch);
    build->folder = cache_store(compilation->cache, build->key, dependencies, attempt->scratch, error);
    return build->folder != NULL;
}

/* Fails if it is not the source's fault that it did not compile. */
static bool check_failure(const struct attempt *attempt, const struct outcome *outcome, struct error *error)
{
    const struct build *build = attempt->compilation->build;
    const bool helper_is_gone = build->helper && !path_exists(build->helper);
    const bool header_is_gone = attempt->header && !path_exists(attempt->header->folder);
    if (!path_exists(attempt->scratch) || helper_is_gone || header_is_gone)
        return fail(error, "the cache %s was deleted during the run; run again", attempt->compilation->cache);
    if (confine_check_refusal(outcome, build->source->str, error) &&
        machine_check_messages(outcome, build->source->str, error) && machine_check_compiler(outcome, error))
        return true;
    error_prefix(error, "cannot compile %s: ", build->path);
    return false;
}

/* Runs the compiler. If it succeeds, its scratch folder becomes the cache entry. */
static bool run_compiler(struct attempt attempt, struct outcome *outcome, struct error *error)
{
    const struct compilation *compilation = attempt.compilation;
    const struct build *build = compilation->build;
    g_autofree char *scratch =
        g_strdup_printf("%s/building-%016" PRIx64, compilation->cache, rng_fresh_seed());
    attempt.scratch = scratch;
    attempt.started_at = g_get_real_time();

    g_autoptr(GPtrArray) command = compose_command(&attempt);
    g_autoptr(GPtrArray) environment = words_new();
    needs_add_compiler_variables(compilation, scratch, environment);
    AUTO(grants) grants = needs_of_compiler(compilation, attempt.toolchain);
    const struct launch launch = {.arguments = command,
                                  .environment = environment,
                                  .scratch = scratch,
                                  .folder = runs_in_users_folder(attempt.toolchain) ? "." : NULL,
                                  .writes_large_files = true,
                                  .grants = grants};

    g_autoptr(GString) nothing = g_string_new(NULL);
    struct job_file files[3];
    struct job job = {.limits = compile_limits, .files = files, .is_build = true};
    if (build->copy)
        files[job.file_count++] = (struct job_file){.name = build->copy, .content = build->source};
    if (attempt.header)
        files[job.file_count++] = (struct job_file){.name = REST_OF_SOURCE, .content = compilation->rest};
    if (!attempt.hook_flags)
        files[job.file_count++] = (struct job_file){.name = MARK_NO_HOOK, .content = nothing};

    struct runner runner = {0};
    bool ok = runner_run(&runner, &launch, &job, outcome, error);
    const bool read_an_edit = !build->copy && snapshot_is_stale(build->snapshot);
    if (ok && outcome->verdict == VERDICT_AC && warm_link_took_library_name(scratch)) {
        outcome->verdict = VERDICT_RE; /* so that it is linked again */
        g_string_assign(outcome->errors, "it cannot be linked with -static");
    } else if (ok && !read_an_edit) {
        if (outcome->verdict == VERDICT_AC)
            ok = store(&attempt, outcome, error);
        else
            ok = check_failure(&attempt, outcome, error);
    }
    runner_stop(&runner);
    g_autofree char *scratch_prefix = g_strconcat(scratch, "/", NULL);
    g_string_replace(outcome->errors, scratch_prefix, "", 0);
    snapshot_restore_paths(build->snapshot, outcome->errors);
    const bool header_failed =
        attempt.header && !build->folder && source_matches(outcome->errors->str, HEADER_FAULT);
    if (!ok || (!read_an_edit && !header_failed))
        return ok;
    attempt.header = NULL;
    return (!read_an_edit || snapshot_use_copy(build->snapshot, error)) &&
           run_compiler(attempt, outcome, error);
}

static bool failed_to_link(const struct outcome *outcome)
{
    return source_matches(outcome->errors->str, "ld returned|linker command failed|linking with|-static");
}

/* Links the hook statically if that works, then dynamically, and then not at all. */
static bool compile_dialect(struct attempt attempt, struct outcome *outcome, struct error *error)
{
    const struct compilation *compilation = attempt.compilation;
    const struct warm_start *warm = attempt.toolchain->language->warm;
    const char *hooks[3] = {NULL};
    size_t count = 0;
    if (compilation->build->helper && warm->dynamic_link && !attempt.toolchain->is_whole) {
        if (!compilation->options->sanitize)
            hooks[count++] = warm->static_link;
        hooks[count++] = warm->dynamic_link;
    }
    for (size_t i = 0; i <= count; i++) {
        attempt.hook_flags = hooks[i];
        if (!run_compiler(attempt, outcome, error))
            return false;
        if (compilation->build->folder || !failed_to_link(outcome))
            break;
    }
    return true;
}

/* The complaints that are kept are about the first dialect that the tool knows. They name files from
 * the current folder. */
static void keep_complaints(const struct outcome *outcome, GString *complaints)
{
    if (complaints->len > 0 &&
        !source_matches(complaints->str, "unrecognized command|invalid value .* in .-std="))
        return;
    text_copy(complaints, outcome->errors->len > 0 ? outcome->errors : outcome->output);
    if (outcome->verdict != VERDICT_RE || complaints->len == 0)
        g_string_append(complaints, outcome->message);
    g_autofree char *here = g_get_current_dir();
    g_autofree char *prefix = g_strconcat("\n", here, "/", NULL);
    g_string_replace(g_string_prepend_c(complaints, '\n'), prefix, "\n", 0);
    g_string_erase(complaints, 0, 1);
}

/* The other dialects take a while, and seldom help. */
static void show_first_error(const struct build *build)
{
    g_autoptr(GPtrArray) errors = source_find_all(build->complaints->str, "([^/\\n]+: error: .*)");
    if (errors->len > 0)
        notice(NOTICE_PROGRESS, "%s (trying other standards)", words_at(errors, 0));
}

bool compile(const struct compilation *compilation, struct error *error)
{
    struct build *build = compilation->build;
    g_autoptr(GPtrArray) dialects = words_new();
    words_add_all(dialects, build->toolchain.dialects);
    struct outcome outcome = outcome_new();
    bool ok = true;
    for (size_t i = 0; i < MAX(dialects->len, 1); i++) {
        const struct attempt attempt = {.compilation = compilation,
                                        .toolchain = &build->toolchain,
                                        .dialect = dialects->len > 0 ? words_at(dialects, i) : NULL,
                                        .header = i == 0 ? compilation->header : NULL};
        ok = compile_dialect(attempt, &outcome, error);
        if (!ok || build->folder)
            break;
        keep_complaints(&outcome, build->complaints);
        if (i == 0)
            flags_add_rare_dialects(&build->toolchain, build->complaints->str, dialects);
        if (i + 1 < dialects->len)
            show_first_error(build);
    }
    outcome_free(&outcome);
    if (!ok || build->folder)
        return ok;
    if (outdated_check(&build->toolchain, build->complaints->str, build->source->str, error))
        return true;
    error_prefix(error, "cannot compile %s: ", build->path);
    return false;
}
