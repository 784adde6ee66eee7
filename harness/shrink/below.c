/* Edits reach only a local minimum. This pass draws new inputs of smaller sizes, to get out of it. */
#include "harness/shrink/shrinker.h"

#include "harness/problem/judge.h"
#include "harness/support/clock.h"

/* The search gets this share of what is left of the budget, and ends sooner if it has drawn enough. */
static const double share = 0.5;

enum {
    ENOUGH_RUNS = 4000,
    ROUNDS = 1000,
    LARGE_ROUNDS = 3,
    RANDOM_TURNS = 5,
    BARREN_ROUNDS = 40,
    LARGE = 300,
    LEAST_SIZES = 6
};

/* Draws from each family. The first is the broadest, and at small sizes the others soon repeat themselves. */
static bool try_size(struct shrinker *shrinker, int64_t size, bool is_exact)
{
    const struct families *families = &shrinker->problem->families;
    for (size_t i = 0; i < families->count && shrinker_may_go_on(shrinker); i++) {
        for (unsigned turn = 0; turn < (i == 0 ? RANDOM_TURNS : (families->items[i].weight + 2) / 3);
             turn++) {
            const struct request request = {.family = &families->items[i],
                                            .seed = rng_next(&shrinker->rng),
                                            .size = size,
                                            .is_exact = is_exact};
            struct error ignored;
            if (judge_generate(&request, &shrinker->candidate, NULL, &ignored) == CHECK_YES &&
                shrinker_try_generated(shrinker))
                return true;
        }
    }
    return false;
}

/* The size just below the best one matters most. Each round adds one of the least sizes, and one between. */
static bool try_round(struct shrinker *shrinker, struct range sizes, int round)
{
    const int64_t least = range_clamp(sizes, (wide_int)sizes.low + round % LEAST_SIZES);
    const int64_t between = rng_skewed(&shrinker->rng, sizes);
    return try_size(shrinker, least, true) ||
           (least < sizes.high && try_size(shrinker, sizes.high, round % 2 == 0)) ||
           (least < between && between < sizes.high && try_size(shrinker, between, false));
}

void shrink_search_below(struct shrinker *shrinker)
{
    const struct problem *problem = shrinker->problem;
    const int64_t size = testcase_size(shrinker->best);
    /* With no format the size is in bytes, and an input is seldom shorter than the size asked for. */
    const struct range sizes = {problem->sizes.low, MIN(size - 1, problem->sizes.high)};
    if (sizes.low > sizes.high || size == shrinker->searched_at)
        return;
    const double stop = clock_now() + share * (shrinker->deadline - clock_now());
    const int64_t steps_at_stop = (int64_t)((1 - share) * (double)shrinker->steps_left);
    const bool is_large = !problem->inputs->size_is_bytes && problem->inputs->length(shrinker->best) > LARGE;
    const bool can_edit = problem->inputs->can_edit;
    const uint64_t enough = shrinker->runs + ENOUGH_RUNS;
    int barren = 0; /* rounds in a row that drew nothing both new and simpler */
    for (int round = 0; round < (is_large ? LARGE_ROUNDS : ROUNDS) && shrinker_may_go_on(shrinker); round++) {
        const uint64_t runs = shrinker->runs;
        if (try_round(shrinker, sizes, round))
            return;
        barren = shrinker->runs == runs ? barren + 1 : 0;
        if (shrinker->runs > enough || (can_edit && barren == BARREN_ROUNDS))
            break;
        if (can_edit && (shrinker->deadline > 0 ? clock_now() > stop : shrinker->steps_left < steps_at_stop))
            break;
    }
    shrinker->searched_at = size;
}
