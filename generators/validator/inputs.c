#include "generators/validator/inputs.h"

#include "generators/probe/probe.h"
#include "generators/probe/spell.h"
#include "generators/validator/learn.h"
#include "generators/validator/state.h"
#include "generators/validator/traced_choices.h"
#include "harness/base/notice.h"
#include "harness/inputs/format/size_range.h"
#include "harness/inputs/validator/build.h"
#include "harness/judge/problem/judge.h"
#include "harness/judge/stored/test_load.h"

#include <glib/gstdio.h>

enum { MOST_SAMPLES = 12, LONGEST_SAMPLE = 20000, OUTPUTS_PER_GENERATOR = 3, GENERATOR_SIZE = 10 };

/* The kind of inputs */

static int64_t measure(struct testcase *testcase)
{
    struct model *model = validator_state_of(testcase->problem)->model;
    g_autoptr(owned_trace) trace = trace_new();
    replay_text(&model->replayer, testcase->text, trace);
    return outline_size_of(&model->outline, trace);
}

static struct choices read_choices(struct testcase *testcase, bool may_learn)
{
    struct validator_state *state = validator_state_of(testcase->problem);
    struct choices choices;
    if (state->model && traced_choices(state->model, testcase->text, &choices))
        return choices;
    return drafts_choices(&state->drafts, testcase, may_learn);
}

static int64_t measure_by_draft(struct testcase *testcase)
{
    return drafts_size(&validator_state_of(testcase->problem)->drafts, testcase);
}

static enum check_result draw_from_draft(const struct request *request, struct testcase *testcase,
                                         struct error *error)
{
    return drafts_draw(&validator_state_of(testcase->problem)->drafts, request, testcase, error);
}

static void stop_servers(const struct problem *problem)
{
    struct program *program = validator_state_of(problem)->program;
    if (program)
        program_stop_servers(program);
}

static void forget_model(struct validator_state *state)
{
    g_clear_pointer(&state->model, model_free);
    g_clear_pointer(&state->program, problem_close_program);
}

static void close_state(struct problem *problem)
{
    struct validator_state *state = validator_state_of(problem);
    forget_model(state);
    drafts_free(&state->drafts);
    words_free(state->family_names);
    g_ptr_array_unref(state->samples);
    g_free(state);
    problem->inputs = NULL;
}

static struct validator_state *add_state(struct problem *problem)
{
    g_assert(!problem->inputs_data && !problem->inputs->close);
    struct validator_state *state = g_new0(struct validator_state, 1);
    state->kind = *problem->inputs;
    state->kind.stop_servers = stop_servers;
    state->kind.close = close_state;
    state->family_names = words_new();
    state->samples = texts_new();
    drafts_init(&state->drafts, state->samples);
    if (!problem->format)
        state->kind.choices = read_choices;
    problem->inputs = &state->kind;
    problem->inputs_data = state;
    return state;
}

/* Samples */

static void keep_sample(struct validator_state *state, struct testcase *testcase)
{
    const GString *text = testcase_text(testcase);
    if (text->len > 0 && text->len <= LONGEST_SAMPLE)
        g_ptr_array_add(state->samples, g_string_new_len(text->str, (gssize)text->len));
}

/* Whatever is wrong with a stored test is reported when it is run. */
static void collect_stored_samples(const struct problem *problem, struct testcase *testcase)
{
    struct validator_state *state = validator_state_of(problem);
    for (size_t i = 0; i < problem->samples.count && state->samples->len < MOST_SAMPLES; i++) {
        struct test_file file = problem->samples.items[i];
        file.answer_path = NULL;
        GStatBuf status;
        struct error ignored;
        if (file.kind != TEST_FILE || g_stat(file.path, &status) != 0 || status.st_size > 2 * LONGEST_SAMPLE)
            continue;
        if (test_file_load(&file, testcase, &ignored) == CHECK_YES &&
            judge_screen(testcase, &ignored) == CHECK_YES)
            keep_sample(state, testcase);
    }
}

static void collect_generated_samples(const struct problem *problem, struct testcase *testcase)
{
    for (size_t i = 0; i < problem->families.count; i++) {
        const struct family *family = &problem->families.items[i];
        for (uint64_t k = 0; family->program && k < OUTPUTS_PER_GENERATOR; k++) {
            const struct request request = {
                .family = family, .seed = rng_stream(0, k).state, .size = GENERATOR_SIZE};
            struct error ignored;
            if (judge_generate(&request, testcase, NULL, &ignored) != CHECK_YES ||
                testcase->text->len > LONGEST_SAMPLE)
                break;
            keep_sample(validator_state_of(problem), testcase);
        }
    }
}

/* Learning */

static bool build_reversible(const struct problem *problem, const struct program *validator,
                             struct error *error)
{
    enum { SECONDS = 10, MEGABYTES = 2048, TRACE_MEGABYTES = 160 };
    struct validator_state *state = validator_state_of(problem);
    const struct budget budget = {.limits = {.seconds = SECONDS, .bytes = MEGABYTES * MEBIBYTE},
                                  .time_is_given = true,
                                  .memory_is_given = true,
                                  .judge = validator->budget.judge,
                                  .output_bytes = TRACE_MEGABYTES * MEBIBYTE};
    state->program = g_new0(struct program, 1);
    return validator_build(state->program, validator->name, problem->options, budget, error);
}

/* Returns false if our header rejects a sample that the validator accepts, and so cannot stand in for it. */
static bool add_samples(struct validator_state *state, size_t from)
{
    for (size_t i = from; i < state->samples->len; i++)
        if (!model_add_sample(state->model, g_ptr_array_index(state->samples, i)))
            return false;
    return true;
}

/* Returns why the validator cannot be run backwards, or NULL. */
static const char *learn(const struct problem *problem, struct testcase *testcase)
{
    static const char differs[] = "with gauntlet's own testlib.h, it rejects a valid input";
    struct validator_state *state = validator_state_of(problem);
    if (!program_compiled(state->program))
        return "it uses a part of testlib.h that gauntlet's own lacks";
    state->model = model_new(state->program, state->program->build.source->str);
    if (!add_samples(state, 0))
        return differs;
    const size_t stored = state->samples->len;
    /* A generator may ignore its seed, so the draws depend on one only where nothing else will do. */
    if (model_needs_words(state->model))
        collect_generated_samples(problem, testcase);
    if (!add_samples(state, stored))
        return differs;
    return model_learn(state->model) ? NULL : "no input that it accepts was found";
}

/* Leaves the state with a model only if the validator can be run backwards. */
static bool reverse(const struct problem *problem, struct testcase *testcase, struct error *error)
{
    struct validator_state *state = validator_state_of(problem);
    const struct program *validator = NULL;
    for (size_t i = 0; i < problem->validators->len && !validator; i++)
        if (validator_uses_testlib(g_ptr_array_index(problem->validators, i)))
            validator = g_ptr_array_index(problem->validators, i);
    if (!validator)
        return true;
    if (!build_reversible(problem, validator, error))
        return false;
    notice(NOTICE_PROGRESS, "learning what %s accepts", validator->name);
    const char *obstacle = learn(problem, testcase);
    notice_clear_progress();
    if (state->model && state->model->replayer.has_failed) {
        *error = state->model->replayer.error;
        return false;
    }
    if (obstacle) {
        notice(NOTICE_NOTE, "%s cannot be run backwards: %s", validator->name, obstacle);
        forget_model(state);
    }
    return true;
}

static void probe(struct problem *problem, struct testcase *testcase)
{
    struct validator_state *state = validator_state_of(problem);
    if (state->samples->len == 0)
        collect_generated_samples(problem, testcase);
    if (problem->samples.count == 0 && problem->families.count == 0)
        probe_spell_inputs(problem, state->samples);
    drafts_probe(&state->drafts, problem);
    if (!state->drafts.main)
        return;
    state->kind.generate = draw_from_draft;
    state->kind.size = measure_by_draft;
    state->kind.size_is_bytes = false;
    problem->sizes = format_sizes(state->drafts.main);
    validator_add_drafted_families(problem);
}

GString *validator_inputs_draft(const struct problem *problem)
{
    const GPtrArray *samples = validator_state_of(problem)->samples;
    return samples->len > 0 ? probe_format(problem, samples, FOR_DRAWING) : NULL;
}

bool validator_inputs_open(struct problem *problem, struct error *error)
{
    if (problem->validators->len == 0)
        return true;
    struct validator_state *state = add_state(problem);
    AUTO(testcase) testcase;
    testcase_init(&testcase, problem);
    collect_stored_samples(problem, &testcase);
    if (!reverse(problem, &testcase, error))
        return false;
    if (!state->model) {
        if (!problem->format)
            probe(problem, &testcase);
        return true;
    }
    if (!problem->format) {
        state->kind.size = measure;
        state->kind.size_is_bytes = false;
        state->kind.draws_slowly = true;
        problem->sizes = state->model->outline.sizes;
    }
    validator_add_families(problem);
    return true;
}
