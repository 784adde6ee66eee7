#include "generators/generators.h"
#include "generators/shapes/constants.h"
#include "generators/validator/draw.h"
#include "generators/validator/state.h"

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

static enum check_result generate_by_recipe(const struct request *request, struct testcase *testcase,
                                            struct error *error)
{
    struct draw_request wish = {.recipe = *(const struct recipe *)request->family->data,
                                .seed = request->seed,
                                .size = request->size,
                                .is_exact = request->is_exact};
    struct rng rng = {request->seed};
    wish.recipe.constants = request->constants;
    wish.is_exact |= wish.recipe.twist == TWIST_COLLISION;
    if (wish.recipe.twist == TWIST_CONSTANTS && rng_one_in(&rng, 2))
        wish.is_exact |= constants_draw_count(
            request->constants, request->seed,
            (struct range){MIN(testcase->problem->sizes.low, request->size), request->size},
            request->is_exact, &wish.size, &rng);
    g_autoptr(owned_trace) trace = trace_new();
    draw(validator_state_of(testcase->problem)->model, wish, trace);
    return take_trace(testcase, trace, error);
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

static void add_recipe(struct problem *problem, const char *name, const struct recipe *recipe)
{
    struct family family = recipe_family(recipe);
    family.generate = generate_by_recipe;
    if ((recipe->needs & ~validator_state_of(problem)->model->traits) == 0)
        add_family(problem, name, family);
}

/* The broadest comes first, and is called plain "validator". */
void validator_add_families(struct problem *problem)
{
    add_recipe(problem, NULL, &recipes[RECIPE_MIXED]);
    for (const struct recipe *recipe = recipes; recipe->name; recipe++)
        if (recipe != &recipes[RECIPE_MIXED])
            add_recipe(problem, recipe->name, recipe);
}

void validator_add_drafted_families(struct problem *problem)
{
    struct families drafted = {0};
    format_add_families(validator_state_of(problem)->drafts.main, &drafted);
    add_family(problem, NULL, drafted.items[RECIPE_MIXED]);
    for (size_t i = 0; i < drafted.count; i++)
        if (i != RECIPE_MIXED)
            add_family(problem, drafted.items[i].name, drafted.items[i]);
}
