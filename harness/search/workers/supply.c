#include "harness/search/workers/supply.h"

#include "harness/base/clock.h"
#include "harness/judge/problem/judge.h"

enum { LONGEST_WALK = 4 };
static const double bisection_share = 0.05; /* of the time budget */

void supply_init(struct supply *supply, const struct plan *plan, struct kept *kept)
{
    *supply = (struct supply){
        .plan = plan,
        .kept = kept,
        .enumeration = {.sizes = plan->sizes, .is_bounded = plan->cases > 0 || plan->seconds > 0}};
    testcase_init(&supply->step, plan->problem);
    testcase_init(&supply->other_side, plan->problem);
}

void supply_free(struct supply *supply)
{
    enumeration_free(&supply->enumeration);
    testcase_free(&supply->step);
    testcase_free(&supply->other_side);
}

/* Steps the enumeration on to input k. NO means that it is not valid, or that there are no more. */
static enum check_result enumerate(struct supply *supply, uint64_t k, struct testcase *testcase,
                                   struct error *error)
{
    for (; supply->enumerated <= k; supply->enumerated++) {
        const enum check_result made = judge_enumerate(&supply->enumeration, testcase, error);
        supply->is_exhausted = made == CHECK_NO;
        if (made != CHECK_YES)
            return made;
    }
    return judge_screen(testcase, error);
}

/* NULL if there is none yet. Where cases are counted, nothing but the samples is ever kept. */
static struct kept_input *pick_parent(struct supply *supply, const struct turn *turn, struct rng *rng)
{
    struct kept *kept = supply->kept;
    if (turn->source == SOURCE_CLIMB)
        return kept_take_record(kept, (enum goal)turn->option);
    return kept_pick(turn->source == SOURCE_SAMPLES ? kept->samples : kept->novel, rng);
}

static enum check_result climb(struct changer *changer, enum goal goal, struct testcase *testcase,
                               struct error *error)
{
    if (goal != GOAL_SIZE)
        return change_for_climb(changer, testcase, error);
    return change_make(changer, rng_one_in(&changer->rng, 8) ? CHANGE_REPEAT : CHANGE_EXTEND, testcase,
                       error);
}

/* Before the change proper, a few small ones widen what can be reached. Each is kept only if it is valid. */
static enum check_result walk(struct supply *supply, struct changer *changer, struct testcase *testcase,
                              struct error *error)
{
    static const enum change_way steps[] = {CHANGE_NUDGE, CHANGE_NUDGE,  CHANGE_SPLICE,
                                            CHANGE_WORDS, CHANGE_EXTEND, CHANGE_CUT};
    for (int64_t left = rng_skewed(&changer->rng, (struct range){1, LONGEST_WALK}); left > 1; left--) {
        const enum change_way way = steps[rng_below(&changer->rng, COUNT(steps))];
        const enum check_result made = change_make(changer, way, testcase, error);
        if (made == CHECK_ERROR)
            return made;
        if (made == CHECK_YES) {
            testcase_copy(&supply->step, testcase);
            changer->from = &supply->step;
        }
    }
    return CHECK_YES;
}

static struct changer prepare_change(struct supply *supply, const struct turn *turn)
{
    const struct plan *plan = supply->plan;
    struct changer changer = {.plan = plan, .rng = {~turn->request.seed}};
    struct kept_input *donor =
        kept_pick(rng_one_in(&changer.rng, 2) ? supply->kept->samples : supply->kept->novel, &changer.rng);
    if (donor && rng_one_in(&changer.rng, 2))
        changer.donor = &donor->testcase;
    if (!plan_is_counted(plan)) {
        changer.other = &supply->other_side;
        changer.deadline = clock_now() + bisection_share * plan->seconds;
    }
    return changer;
}

/* With no parent, it changes the draw that the testcase holds. */
static enum check_result make_change(struct supply *supply, const struct turn *turn,
                                     struct kept_input *parent, struct testcase *testcase,
                                     struct provenance *provenance, struct error *error)
{
    struct changer changer = prepare_change(supply, turn);
    const enum change_way way = (enum change_way)turn->option;
    const bool is_climb = turn->source == SOURCE_CLIMB;
    *provenance = (struct provenance){.root = parent ? parent->root : provenance->root,
                                      .change = is_climb ? goal_describe((enum goal)turn->option)
                                                         : change_describe(way)};
    if (!parent)
        testcase_copy(&supply->step, testcase);
    changer.from = parent ? &parent->testcase : &supply->step;
    if (is_climb)
        return climb(&changer, (enum goal)turn->option, testcase, error);
    if (walk(supply, &changer, testcase, error) == CHECK_ERROR)
        return CHECK_ERROR;
    const enum check_result made = change_make(&changer, way, testcase, error);
    if (changer.has_other)
        supply->other_side_from = *provenance;
    return made;
}

static enum check_result draw(const struct turn *turn, struct testcase *testcase,
                              struct provenance *provenance, uint64_t *refusals, struct error *error)
{
    *provenance = (struct provenance){.request = turn->request,
                                      .root = turn->request.family->name,
                                      .is_large = turn->source == SOURCE_TOUR};
    return judge_generate(&turn->request, testcase, refusals, error);
}

enum check_result supply_make(struct supply *supply, const struct turn *turn, struct testcase *testcase,
                              struct provenance *provenance, uint64_t *refusals, struct error *error)
{
    if (supply->plan->is_exhaustive)
        return enumerate(supply, turn->k, testcase, error);
    if (!turn_is_change(turn))
        return draw(turn, testcase, provenance, refusals, error);
    if (supply->other_side_from.root) {
        testcase_copy(testcase, &supply->other_side);
        *provenance = supply->other_side_from;
        supply->other_side_from.root = NULL;
        return CHECK_YES;
    }
    struct rng rng = {turn->request.seed};
    struct kept_input *parent = pick_parent(supply, turn, &rng);
    enum check_result made = parent ? CHECK_YES : draw(turn, testcase, provenance, refusals, error);
    if (made == CHECK_YES)
        made = make_change(supply, turn, parent, testcase, provenance, error);
    if (made == CHECK_NO && plan_is_counted(supply->plan)) /* every case is to have an input */
        return draw(turn, testcase, provenance, refusals, error);
    return made;
}
