#include "generators/validator/learn.h"

#include "generators/validator/draw.h"
#include "harness/programs/compile/memo.h"

bool model_needs_words(struct model *model)
{
    enum { FEW_READS = 1000 };
    struct draw_plan plan = {.most_reads = FEW_READS};
    memcpy(plan.rules, model->outline.fresh, sizeof plan.rules);
    g_autoptr(owned_trace) trace = trace_new();
    replay(&model->replayer, &plan, NULL, trace);
    replayer_adopt_sites(&model->replayer, trace);
    for (size_t site = 0; site < model->replayer.site_count; site++)
        if (model->replayer.sites[site].kind == SITE_WORD && model->replayer.sites[site].is_loose)
            return true;
    return false;
}

/* What is found here is what later draws can fall back on. */
static bool find_examples(struct model *model)
{
    enum { TRIES = 12, ENOUGH = 4, SMALL = 4, EFFORT = 1000000 };
    g_autoptr(owned_trace) trace = trace_new();
    int found = 0;
    const int64_t effort_limit = model->replayer.effort + EFFORT;
    for (uint64_t i = 0; i < TRIES && found < ENOUGH && model->replayer.effort < effort_limit; i++) {
        const struct draw_request request = {.recipe = {.pattern = PATTERN_MIXED},
                                             .seed = rng_stream(1, i).state,
                                             .size = model->outline.sizes.low + (int64_t)(i % SMALL) + 1,
                                             .is_exact = i % 2 == 0};
        if (!draw(model, request, trace))
            continue;
        model_observe(model, trace);
        model_keep_example(model, trace);
        found++;
    }
    return found > 0;
}

static int64_t magnitude_of(int64_t value)
{
    return value < -MOST_MAGNITUDE || value > MOST_MAGNITUDE ? MOST_MAGNITUDE : llabs(value);
}

/* With no dimension, the size is the magnitude of the integers. */
static void measure_magnitudes(struct model *model)
{
    struct outline *outline = &model->outline;
    for (size_t i = 0; i < model->examples->len; i++) {
        const struct trace *trace = g_ptr_array_index(model->examples, i);
        for (size_t j = 0; j < trace_length(trace); j++) {
            const struct read *read = read_at(trace, j);
            if (read_kind(trace, read) == SITE_INTEGER)
                outline->sizes.high = MAX(outline->sizes.high,
                                          MAX(magnitude_of(read->range.low), magnitude_of(read->range.high)));
        }
    }
    outline->is_by_magnitude = outline->sizes.high > outline->sizes.low;
}

static void recall_or_learn_limits(struct model *model)
{
    uint64_t key = hash_string(memo_key("outline"), model->replayer.program->build.folder);
    for (size_t i = 0; i < model->examples->len; i++) {
        const struct trace *sample = g_ptr_array_index(model->examples, i);
        key = hash_bytes(key, sample->text->str, sample->text->len);
    }
    g_autoptr(GString) memo = g_string_new(NULL);
    if (memo_load(key, memo) && memo->len == sizeof model->outline) {
        memcpy(&model->outline, memo->str, memo->len);
        return;
    }
    learn_limits(model);
    g_autoptr(GString) learnt = g_string_new_len((const char *)&model->outline, sizeof model->outline);
    if (!model->replayer.has_failed)
        memo_store(key, learnt);
}

bool model_learn(struct model *model)
{
    learn_outline(model);
    learn_rules(model);
    recall_or_learn_limits(model);
    memcpy(model->graph_rules, model->rules, sizeof model->rules);
    if (!find_examples(model))
        return false;
    learn_shapes(model);
    if (!(model->traits & TRAIT_DIMENSIONS))
        measure_magnitudes(model);
    return true;
}
