#include "generators/generators.h"

#include "generators/validator/inputs.h"
#include "harness/judge/kinds/formatted.h"
#include "harness/judge/kinds/opaque.h"
#include "harness/judge/problem/judge.h"

/* The format's families go first, so that `random` is the default. */
static void add_format_families(struct problem *problem)
{
    struct families families = {0};
    format_add_families(problem->format, &families);
    for (size_t i = 0; i < problem->families.count; i++)
        families_add(&families, problem->families.items[i]);

    problem->families = families;
    problem->enumerate = format_enumerate;
}

static void choose_inputs(struct problem *problem)
{
    if (problem->format) {
        problem->inputs = &formatted_inputs;
        add_format_families(problem);
    } else {
        problem->inputs = problem->validators->len > 0 ? &validated_inputs : &opaque_inputs;
    }
}

bool generators_open(struct problem *problem, bool will_draw, struct error *error)
{
    choose_inputs(problem);
    if (will_draw && problem->format && !format_check_settled(problem->format, error))
        return false;
    if (will_draw && !validator_inputs_open(problem, error))
        return false;
    judge_generators(problem);
    return true;
}
