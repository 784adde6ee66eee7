#include "harness/search/shrink/below.h"

#include "harness/base/clock.h"
#include "harness/judge/problem/judge.h"

/* The draws get this share of what is left of the budget, and end sooner if there have been enough. */
static const double share = 0.5;

enum {
    FEW_INPUTS = 2000,
    ENOUGH_RUNS = 4000,
    ROUNDS = 1000,
    SLOW_DRAW_ROUNDS = 6,
    LONG_INPUT_ROUNDS = 3,
    LONG_INPUT = 300,
    BARREN_ROUNDS = 40, /* in a row, that drew nothing both new and simpler */
    FIRST_FAMILY_DRAWS = 5,
    LEAST_SIZES = 6,
};

static bool has_few_inputs(struct shrinker *shrinker, struct range sizes)
{
    if (!shrinker->problem->enumerate || sizes.high > LONG_INPUT)
        return false;
    AUTO(enumeration) enumeration = {.sizes = sizes, .is_bounded = true};
    struct error ignored;
    for (int count = 0; count <= FEW_INPUTS; count++) {
        const enum check_result made = judge_enumerate(&enumeration, &shrinker->candidate, &ignored);
        if (made != CHECK_YES)
            return made == CHECK_NO;
        if (shrinker->candidate.values.count > LONG_INPUT)
            break;
    }
    return false;
}

/* They come smallest size first, so the first that fails is of the least size that can. */
static bool try_all(struct shrinker *shrinker, struct range sizes)
{
    AUTO(enumeration) enumeration = {.sizes = sizes, .is_bounded = true};
    struct error ignored;
    while (shrinker_may_go_on(shrinker) &&
           judge_enumerate(&enumeration, &shrinker->candidate, &ignored) == CHECK_YES)
        if (shrinker_try(shrinker, FORM_VALUES))
            return true;
    return false;
}

static bool try_draw(struct shrinker *shrinker, const struct family *family, int64_t size, bool is_exact)
{
    if (family->program)
        size = MIN(size, problem_generator_cap(shrinker->problem));
    const struct request request = {
        .family = family, .seed = rng_next(&shrinker->rng), .size = size, .is_exact = is_exact};
    struct error ignored;
    return judge_draw(&request, &shrinker->candidate, &ignored) == CHECK_YES && shrinker_consider(shrinker);
}

/* The first family is the broadest, and at small sizes the others soon repeat themselves. */
static bool try_size(struct shrinker *shrinker, int64_t size, bool is_exact)
{
    const struct families *families = &shrinker->problem->families;
    for (size_t i = 0; i < families->count && shrinker_may_go_on(shrinker); i++) {
        const struct family *family = &families->items[i];
        if (family->is_hack)
            continue;
        const unsigned draws = i == 0 ? FIRST_FAMILY_DRAWS : (family->weight + 2) / 3;
        for (unsigned draw = 0; draw < draws; draw++)
            if (try_draw(shrinker, family, size, is_exact))
                return true;
    }
    return false;
}

/* The size just below the best one matters most. Each round adds one of the least sizes, and one between. */
static bool try_round(struct shrinker *shrinker, struct range sizes, int round)
{
    const int64_t least = range_clamp(sizes, (wide_int)sizes.low + round % LEAST_SIZES);
    const int64_t between = rng_skewed(&shrinker->rng, sizes);
    if (try_size(shrinker, least, true))
        return true;
    if (least < sizes.high && try_size(shrinker, sizes.high, round % 2 == 0))
        return true;
    return least < between && between < sizes.high && try_size(shrinker, between, false);
}

static bool try_draws(struct shrinker *shrinker, struct range sizes)
{
    const struct input_kind *inputs = shrinker->problem->inputs;
    const double stop_at = clock_now() + share * (shrinker->deadline - clock_now());
    const int64_t steps_at_stop = (int64_t)((1 - share) * (double)shrinker->steps_left);
    const bool is_long = !inputs->size_is_bytes && inputs->length(shrinker->best) > LONG_INPUT;
    const uint64_t enough = shrinker->runs + ENOUGH_RUNS;
    int barren_rounds = 0;
    int rounds = inputs->draws_slowly ? SLOW_DRAW_ROUNDS : ROUNDS;
    if (is_long)
        rounds = LONG_INPUT_ROUNDS;
    for (int round = 0; round < rounds && shrinker_may_go_on(shrinker); round++) {
        const uint64_t runs = shrinker->runs;
        if (try_round(shrinker, sizes, round))
            return true;
        barren_rounds = shrinker->runs == runs ? barren_rounds + 1 : 0;
        if (shrinker->runs > enough)
            break;

        /* Where no edits can be made, draws are all there is, and get the whole budget. */
        const bool has_had_share =
            shrinker->deadline > 0 ? clock_now() > stop_at : shrinker->steps_left < steps_at_stop;
        if (inputs->choices && (has_had_share || barren_rounds == BARREN_ROUNDS))
            break;
    }
    return false;
}

void below_search(struct shrinker *shrinker)
{
    const struct problem *problem = shrinker->problem;
    const int64_t size = testcase_size(shrinker->best);
    /* With no format the size is in bytes, and an input is seldom shorter than the size asked for. */
    const struct range sizes = {problem->sizes.low, MIN(size - 1, problem->sizes.high)};
    const bool is_one_character = problem->inputs->size_is_bytes && size <= (int64_t)strlen("0\n");
    if (sizes.low > sizes.high || is_one_character || size == shrinker->searched_at)
        return;
    if (has_few_inputs(shrinker, sizes)) {
        try_all(shrinker, sizes);
        shrinker->searched_at = testcase_size(shrinker->best);
    } else if (!try_draws(shrinker, sizes)) {
        shrinker->searched_at = size;
    }
}
