#include "generators/validator/draw.h"
#include "generators/validator/state.h"
#include "generators/validator/vary_text.h"
#include "harness/problem/judge.h"

enum { SAMPLES_WEIGHT = 2 };

/* The first is the broadest, and is called plain "validator". */
static const struct offer {
    const char *name, *summary;
    unsigned needs, weight;
    struct recipe recipe;
} offers[] = {
#define VALUES(kind) .recipe = {.pattern = PATTERN_##kind, .layout = LAYOUT_MIXED}
#define EDGES(kind) .recipe = {.pattern = PATTERN_MIXED, .layout = LAYOUT_##kind}
    {NULL, "drawn from the validator; each read follows a pattern of its own", .weight = 8, VALUES(MIXED)},
    {"random", "uniform values", .weight = 2,
     .recipe = {.pattern = PATTERN_UNIFORM, .layout = LAYOUT_UNIFORM}},
    {"small", "values no larger than the size", .needs = TRAIT_NUMBERS | TRAIT_DIMENSIONS, .weight = 4,
     .recipe = {.pattern = PATTERN_UNIFORM, .layout = LAYOUT_MIXED, .has_small_values = true}},
    {"tiny", "values from a tiny range, so with many ties", .weight = 3, VALUES(TINY)},
    {"equal", "all values equal", .needs = TRAIT_ORDER, .weight = 1, VALUES(EQUAL)},
    {"minimum", "every value at its lower bound", .weight = 1, VALUES(MINIMUM)},
    {"maximum", "every value at its upper bound", .weight = 1, VALUES(MAXIMUM)},
    {"extremes", "the bounds, their neighbours, and zero", .weight = 2, VALUES(EXTREMES)},
    {"negative", "negative values only", .needs = TRAIT_NEGATIVES, .weight = 1, VALUES(NEGATIVE)},
    {"magnitudes", "values of every number of digits", .needs = TRAIT_NUMBERS, .weight = 2,
     VALUES(MAGNITUDES)},
    {"sorted", "rising values", .needs = TRAIT_ORDER, .weight = 1, VALUES(SORTED)},
    {"reversed", "falling values", .needs = TRAIT_ORDER, .weight = 1, VALUES(REVERSED)},
    {"periodic", "two or three values in turn", .needs = TRAIT_ORDER, .weight = 1, VALUES(PERIODIC)},
    {"outlier", "all values equal but one, at any position", .needs = TRAIT_ORDER, .weight = 1,
     VALUES(OUTLIER)},
    {"path", "a path", .needs = TRAIT_TREES, .weight = 2, EDGES(PATH)},
    {"star", "one vertex joined to all the others", .needs = TRAIT_TREES, .weight = 1, EDGES(STAR)},
    {"caterpillar", "a path with leaves along it", .needs = TRAIT_TREES, .weight = 1, EDGES(CATERPILLAR)},
    {"binary", "a complete binary tree", .needs = TRAIT_TREES, .weight = 1, EDGES(BINARY)},
    {"sparse", "about as many edges as vertices", .needs = TRAIT_GRAPHS, .weight = 1, EDGES(SPARSE)},
    {"dense", "as few vertices as the edges allow", .needs = TRAIT_GRAPHS, .weight = 1, EDGES(DENSE)},
};

/* Makes the text the testcase's input. NO means that the problem's format does not allow it. */
static enum check_result take_text(struct testcase *testcase, const GString *text, struct error *error)
{
    return testcase_parse(testcase, "the drawn input", text, error) ? CHECK_YES : CHECK_NO;
}

static enum check_result take_trace(struct testcase *testcase, const struct trace *trace, struct error *error)
{
    struct model *model = validator_state_of(testcase->problem)->model;
    if (model->replayer.has_failed) {
        model->replayer.has_failed = false;
        *error = model->replayer.error;
        return CHECK_ERROR;
    }
    if (!trace_is_valid(trace)) {
        error_set(error, "no way was found to meet the validator's conditions");
        return CHECK_NO;
    }
    const enum check_result taken = take_text(testcase, trace->text, error);
    if (!testcase->problem->format)
        testcase->size = outline_size_of(&model->outline, trace);
    return taken;
}

static enum check_result generate_by(struct recipe recipe, const struct request *request,
                                     struct testcase *testcase, struct error *error)
{
    const struct draw_request wish = {
        .recipe = recipe, .seed = request->seed, .size = request->size, .is_exact = request->is_exact};
    g_autoptr(owned_trace) trace = trace_new();
    draw(validator_state_of(testcase->problem)->model, wish, trace);
    return take_trace(testcase, trace, error);
}

static enum check_result generate_offer(const struct request *request, struct testcase *testcase,
                                        struct error *error)
{
    const struct offer *offer = request->family->data;
    return generate_by(offer->recipe, request, testcase, error);
}

static enum check_result generate_hack(const struct request *request, struct testcase *testcase,
                                       struct error *error)
{
    const struct recipe recipe = {
        .pattern = PATTERN_UNIFORM, .layout = LAYOUT_UNIFORM, .hack = request->family->data};
    return generate_by(recipe, request, testcase, error);
}

/* A walk from one of the samples, which takes only the steps that the validator accepts. */
static enum check_result generate_varied_text(const struct request *request, struct testcase *testcase,
                                              struct error *error)
{
    enum { STEPS = 5 };
    const GPtrArray *samples = validator_state_of(testcase->problem)->samples;
    struct rng rng = {request->seed};
    g_autoptr(GString) valid = g_string_new(NULL);
    g_autoptr(GString) varied = g_string_new(NULL);
    text_copy(valid, g_ptr_array_index(samples, rng_below(&rng, samples->len)));
    for (int step = 0; step < STEPS; step++) {
        vary_text(valid, varied, &rng);
        enum check_result checked = take_text(testcase, varied, error);
        if (checked == CHECK_YES)
            checked = judge_screen(testcase, error);
        if (checked == CHECK_ERROR)
            return CHECK_ERROR;
        if (checked == CHECK_YES)
            text_copy(valid, varied);
    }
    return take_text(testcase, valid, error);
}

static void add_family(struct problem *problem, const char *name, struct family family)
{
    GPtrArray *names = validator_state_of(problem)->family_names;
    if (problem->families.count == MAX_FAMILIES)
        return;
    g_ptr_array_add(names, g_strjoin(":", "validator", name, NULL));
    family.name = words_at(names, names->len - 1);
    family.may_be_loose = true;
    families_add(&problem->families, family);
}

static unsigned needs_of(const struct hack *hack)
{
    if (hack->sequence)
        return TRAIT_LONG_ARRAYS;
    if (hack->word)
        return TRAIT_LONG_WORDS;
    if (hack->grid)
        return TRAIT_GRIDS;
    return hack->tree ? TRAIT_TREES : TRAIT_GRAPHS;
}

void validator_add_families(struct problem *problem)
{
    const unsigned traits = validator_state_of(problem)->model->traits;
    for (const struct offer *offer = offers; offer < offers + COUNT(offers); offer++) {
        const struct family family = {
            .summary = offer->summary, .weight = offer->weight, .data = offer, .generate = generate_offer};
        if ((offer->needs & ~traits) == 0)
            add_family(problem, offer->name, family);
    }
    for (const struct hack *hack = hacks; hack < hacks + hack_count; hack++) {
        const struct family family = {
            .summary = hack->summary, .weight = 1, .is_hack = true, .data = hack, .generate = generate_hack};
        if (needs_of(hack) & traits)
            add_family(problem, hack->name, family);
    }
}

void validator_add_sample_family(struct problem *problem)
{
    add_family(problem, "samples",
               (struct family){.summary = "the samples, with changes that the validator accepts",
                               .weight = SAMPLES_WEIGHT,
                               .generate = generate_varied_text});
}
