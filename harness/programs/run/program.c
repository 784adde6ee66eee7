#include "harness/programs/run/program.h"

#include "harness/base/notice.h"
#include "harness/base/path.h"
#include "harness/programs/compile/cache.h"
#include "harness/programs/compile/neighbours.h"
#include "harness/programs/confine/confine.h"
#include "harness/programs/run/crash.h"
#include "harness/programs/run/dialogue.h"
#include "harness/programs/run/launches.h"
#include "harness/programs/run/machine.h"

#include <errno.h>
#include <inttypes.h>

/* Starting a server again costs about this many plain starts. */
enum { RESTART_COST = 4 };

/* A runtime that earlier cases have warmed up is taken to be at most this many times as fast. */
enum { JIT_ADVANTAGE = 10 };

static void set_limits(struct program *program)
{
    const struct budget *budget = &program->budget;
    struct limits limits = budget->limits;
    if (program->language) {
        const char *key = toolchain_is_pypy(&program->build.toolchain) ? "pypy" : program->language->key;
        limits = online_judge_limits(budget->judge, key, limits);
    }
    if (program->is_sanitized) {
        limits.seconds = limits.seconds * 5 + 1;
        limits.bytes = limits.bytes * 4 + 512 * MEBIBYTE;
    }
    program->limits.seconds = budget->time_is_given ? budget->limits.seconds : limits.seconds;
    program->limits.bytes = budget->memory_is_given ? budget->limits.bytes : limits.bytes;
    program->has_allowance =
        program->limits.seconds != budget->limits.seconds || program->limits.bytes != budget->limits.bytes;
}

/* A runner must keep its launch, so this stops the servers too. */
static void compose_launches(struct program *program)
{
    program_stop_servers(program);
    if (!program_compiled(program))
        return;
    for (enum start start = 0; start < START_KINDS; start++) {
        launch_free(&program->launches[start]);
        program->launches[start] = launch_for_program(program, start);
    }
}

static bool open_executable(struct program *program, const char *path, struct error *error)
{
    if (!path_is_executable(path)) {
        g_autoptr(GPtrArray) extensions = words_new();
        language_list_extensions(extensions);
        g_autofree char *list = words_join(extensions, ", ");
        return fail(error, "%s is neither executable nor a source file (%s)", path, list);
    }
    struct error ignored; /* one that is too large to keep, or cannot be read, can still run */
    program->build.path = path_absolute(path);
    program->build.snapshot = snapshot_take(path, NULL, &ignored);
    return true;
}

static bool open_file(struct program *program, const char *path, const struct language *language,
                      struct build_options options, struct error *error)
{
    if (!language)
        return open_executable(program, path, error);
    program->language = language;
    program->is_sanitized = options.sanitize && language->sanitize;
    options.sanitize = program->is_sanitized;
    options.judge = program->budget.judge;
    return build_source(&program->build, path, language, &options, error);
}

static bool open_folder(struct program *program, struct build_options options, struct error *error)
{
    struct source_folder folder;
    bool ok = source_folder_read(&folder, program->name, error);
    if (ok) {
        g_ptr_array_add(program->handed, path_absolute(program->name));
        for (const char *const *input = options.inputs; input && *input; input++)
            words_add(folder.others, *input);
        g_autofree char **inputs = words_to_vector(folder.others);
        options.inputs = inputs[0] ? (const char *const *)inputs : NULL;
        ok = open_file(program, folder.main, folder.language, options, error);
    }
    source_folder_free(&folder);
    return ok;
}

/* C and C++ go on without a word when a file does not open. */
static void tell_of_refused_file(const struct program *program)
{
    if (!program->build.folder)
        return;
    g_autofree char *path =
        confine_find_refused_file(program->build.source->str, &program->launches[START_PLAIN].grants);
    if (path)
        notice(NOTICE_NOTE,
               "%s names %s, which a judge does not have and confinement refuses it; "
               "--allow-read lets it read that",
               program->name, path);
}

bool program_open(struct program *program, const char *path, const struct build_options *options,
                  struct budget budget, struct error *error)
{
    budget.judge = online_judge_or_default(budget.judge);
    *program = (struct program){.name = g_strdup(path),
                                .budget = budget,
                                .limits = budget.limits,
                                .arguments = words_new(),
                                .handed = words_new(),
                                .working_files = scratch_files_new()};
    if (!path_exists(path))
        return fail(error, "%s: %s", path, strerror(errno));
    const bool ok = path_is_folder(path) ? open_folder(program, *options, error)
                                         : open_file(program, path, language_of(path), *options, error);
    if (!ok)
        return false;
    if (program->build.folder && !path_is_folder(path) && !neighbours_hide_namesakes(&program->build, error))
        return false;
    set_limits(program);
    program->can_start_warm = program->build.folder && program->build.helper;
    compose_launches(program);
    tell_of_refused_file(program);
    return true;
}

bool program_compiled(const struct program *program)
{
    return !program->language || program->build.folder;
}

void program_go_past_objections(struct program *program)
{
    if (program->goes_past_objections)
        return;
    program->goes_past_objections = true;
    compose_launches(program);
}

void program_add_argument(struct program *program, const char *word)
{
    words_add(program->arguments, word);
    compose_launches(program);
}

void program_set_arguments(struct program *program, const GPtrArray *words)
{
    bool is_same = words->len == program->arguments->len;
    for (size_t i = 0; is_same && i < words->len; i++)
        is_same = g_str_equal(words_at(words, i), words_at(program->arguments, i));
    if (is_same)
        return;
    g_ptr_array_set_size(program->arguments, 0);
    words_add_all(program->arguments, words);
    compose_launches(program);
}

void program_allow_reading(struct program *program, const char *path)
{
    g_ptr_array_add(program->handed, path_absolute(path));
    compose_launches(program);
}

bool program_add_working_files(struct program *program, const char *path, struct error *error)
{
    return scratch_files_add(program->working_files, path, error);
}

/* Starts the runtime with nothing to do, the first time that the program fails. */
static bool check_runtime(struct program *program, struct limits limits, struct error *error)
{
    const struct language *language = program->language;
    if (program->runtime_can_start || !language->run_nothing || program->build.toolchain.is_whole)
        return true;
    struct launch launch = launch_for_runtime(program);
    const struct job job = {.limits = {.seconds = IDLE_START_SECONDS, .bytes = limits.bytes}};
    struct outcome outcome = outcome_new();
    bool ok = runner_run_once(&launch, &job, &outcome, error);
    if (ok && outcome.verdict == VERDICT_MLE)
        ok = fail(error,
                  "%s cannot even start within the memory limit of %" PRIu64 " MB; raise --memory-limit",
                  language->name, limits.bytes / MEBIBYTE);
    else if (ok && outcome.verdict != VERDICT_AC)
        ok = machine_blame_tool(words_at(launch.arguments, 0), &outcome, error);
    program->runtime_can_start = ok;
    outcome_free(&outcome);
    launch_free(&launch);
    return ok;
}

static bool check_cache(const struct program *program, struct error *error)
{
    const struct build *build = &program->build;
    if (!build->folder)
        return true;
    const bool source_is_gone = language_is_interpreted(program->language) &&
                                !snapshot_is_stale(build->snapshot) &&
                                !path_exists(snapshot_path(build->snapshot));
    const bool build_is_gone = !language_is_interpreted(program->language) && !cache_is_whole(build->folder);
    if (source_is_gone || build_is_gone)
        return fail(error, "the cache was deleted or changed during the run (%s); run again", build->folder);
    return true;
}

/* For a run that ended with RE, MLE or TLE. Only plain starts decide, so only they get the slower checks. */
static bool check_machine(struct program *program, enum start start, struct limits limits,
                          const struct outcome *outcome, struct error *error)
{
    const GString *source = program->build.source;
    if (!machine_check_messages(outcome, source ? source->str : "", error))
        return false;
    if (!confine_check_refusal(outcome, source ? source->str : "", error))
        return false;
    if (start == START_WARM)
        return true;
    if (outcome->verdict != VERDICT_TLE && !check_cache(program, error))
        return false;
    if (!machine_check_limits(outcome, limits, program->launches[start].stack_bytes, error))
        return false;
    return !program->language || check_runtime(program, limits, error);
}

static bool run_job(struct runner *runner, const struct launch *launch, const struct job *job,
                    struct outcome *outcome, struct error *error)
{
    if (job->dialogue)
        return dialogue_run(job->dialogue, (struct party){runner, launch, job, outcome}, error);
    return runner_run(runner, launch, job, outcome, error);
}

/* A heap can run out well below the memory limit. The usual one leaves room for garbage, so the roomy one is
 * only for a second try, which counts if the program gets through. */
static bool retry_with_roomy_heap(const struct program *program, const struct job *job,
                                  struct outcome *outcome, struct error *error)
{
    const bool heap_ran_out = outcome->verdict == VERDICT_MLE && outcome->peak_bytes <= job->limits.bytes;
    if (!heap_ran_out || !program->language || !program->language->roomy_options)
        return true;
    struct launch launch = launch_with_roomy_heap(program);
    struct outcome second = outcome_new();
    struct runner runner = {0};
    const bool ok = run_job(&runner, &launch, job, &second, error);
    runner_stop(&runner);
    if (ok && second.verdict == VERDICT_AC)
        outcome_copy(outcome, &second);
    outcome_free(&second);
    launch_free(&launch);
    return ok;
}

static bool run_once(struct program *program, enum start start, const struct job *job,
                     struct outcome *outcome, struct error *error)
{
    program->last_start = start;
    if (!run_job(&program->runners[start], &program->launches[start], job, outcome, error)) {
        if (start == START_PLAIN)
            check_cache(program, error); /* which, if it fails, is the better explanation */
        return false;
    }
    if (outcome->verdict == VERDICT_RE && program->language)
        crash_explain(&program->build, program->is_sanitized, outcome);
    if (start == START_PLAIN && !retry_with_roomy_heap(program, job, outcome, error))
        return false;
    if (outcome->verdict == VERDICT_AC || outcome->verdict == VERDICT_OLE)
        return true;
    if (check_machine(program, start, job->limits, outcome, error))
        return true;
    error_prefix(error, "cannot judge %s: ", program->name);
    return false;
}

static bool is_in_process(const struct program *program)
{
    return program->language->warm->kind == SERVER_IN_PROCESS;
}

/* Whether a case that passed warm might not pass from a plain start. */
static bool is_doubtful(const struct program *program, const struct outcome *outcome, struct limits limits)
{
    /* A server that does not fork imitates a start, so its first answer is compared with the real one. */
    if (is_in_process(program) && program->safe_peak_bytes == 0)
        return true;
    if (is_in_process(program) && outcome->cpu_seconds * JIT_ADVANTAGE > limits.seconds)
        return true;
    const uint64_t margin = limits.bytes / 10 + program->language->warm->uncounted_bytes;
    return outcome->peak_bytes + margin > limits.bytes && outcome->peak_bytes > program->safe_peak_bytes;
}

/* Replaces the outcome of a warm start by that of a plain one, and learns from the difference. */
static bool repeat_plainly(struct program *program, const struct job *job, struct outcome *outcome,
                           struct error *error)
{
    const uint64_t warm_peak = outcome->peak_bytes;
    g_autoptr(GString) warm_output = g_steal_pointer(&outcome->output);
    outcome->output = g_string_new(NULL);
    if (!run_once(program, START_PLAIN, job, outcome, error))
        return false;
    if (outcome->verdict == VERDICT_AC)
        program->safe_peak_bytes = warm_peak + (job->limits.bytes - outcome->peak_bytes) / 2;
    const bool differs = outcome->verdict == VERDICT_RE || !g_string_equal(outcome->output, warm_output);
    if (differs && is_in_process(program))
        program->can_start_warm = false;
    return true;
}

static bool run_warm(struct program *program, const struct job *job, struct outcome *outcome,
                     struct error *error)
{
    if (!run_once(program, START_WARM, job, outcome, error)) {
        program->warm_failures++;
        program->can_start_warm = program->warm_failures * RESTART_COST <= program->warm_runs;
        return run_once(program, START_PLAIN, job, outcome, error);
    }
    program->warm_runs++;
    if (outcome->verdict == VERDICT_AC && is_doubtful(program, outcome, job->limits))
        return repeat_plainly(program, job, outcome, error);
    if (is_in_process(program))
        outcome->peak_bytes = 0; /* it is the server's, and says little about the case */
    return true;
}

static bool run(struct program *program, enum start start, const struct job *job, struct outcome *outcome,
                struct error *error)
{
    if (start == START_WARM && program->can_start_warm)
        return run_warm(program, job, outcome, error);
    return run_once(program, START_PLAIN, job, outcome, error);
}

bool program_was_edited(const struct program *program)
{
    const bool reads_own_files = !program->language || language_is_interpreted(program->language);
    return reads_own_files && snapshot_is_stale(program->build.snapshot);
}

bool program_use_copy(struct program *program, struct error *error)
{
    if (!snapshot_use_copy(program->build.snapshot, error))
        return false;
    compose_launches(program);
    return true;
}

bool program_run(struct program *program, enum start start, struct job job, struct outcome *outcome,
                 struct error *error)
{
    if (!program_compiled(program)) {
        outcome_set(outcome, VERDICT_CE, "%s", "");
        text_copy(outcome->errors, program->build.complaints);
        return true;
    }
    if (job.limits.seconds == 0)
        job.limits = program->limits;
    const bool could_start_warm = program->can_start_warm;
    const bool ok = run(program, start, &job, outcome, error);
    if (!program_was_edited(program))
        return ok;

    /* That run may have seen an edit, so it does not count. */
    if (!program_use_copy(program, error))
        return false;
    program->can_start_warm = could_start_warm;
    return run(program, start, &job, outcome, error);
}

bool program_read_file(const struct program *program, const char *name, GString *content)
{
    const struct scratch *scratch = &program->runners[program->last_start].scratch;
    return scratch->listing && scratch_read(scratch, name, MEBIBYTE, content);
}

void program_reseed(struct program *program)
{
    if (program->launches[START_WARM].server == SERVER_FORKING)
        runner_stop(&program->runners[START_WARM]);
    if (program->build.folder)
        cache_mark_used(program->build.folder);
}

void program_stop_servers(struct program *program)
{
    for (enum start start = 0; start < START_KINDS; start++)
        runner_stop(&program->runners[start]);
}

void program_close(struct program *program)
{
    program_stop_servers(program);
    for (enum start start = 0; start < START_KINDS; start++)
        launch_free(&program->launches[start]);
    build_free(&program->build);
    words_free(program->arguments);
    words_free(program->handed);
    if (program->working_files)
        g_ptr_array_unref(program->working_files);
    g_free(program->name);
    *program = (struct program){0};
}
