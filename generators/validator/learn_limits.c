/* Learns how large an input may be, from inputs with large dimensions and idle values.
 *
 * A check that fails on such an input, but on no small one, is taken for a limit. The validator's last
 * comparison then says what the limit is: in `total <= 200000`, it is the lesser operand. */
#include "generators/validator/learn.h"
#include "generators/validator/sizing.h"

enum {
    MOST_LOOP_TURNS = 200001,
    UNSTATED_MOST = 100, /* for a dimension that the validator does not bound at all */
    MOST_TRIES = 8,
};

struct limit {
    int64_t allowed, found; /* both are 0 if there is none */
};

static struct limit find_limit(const struct model *model, const struct trace *trace)
{
    enum { SMALL_OPERAND = 12 };
    for (size_t i = 0; i < trace->failures->len; i++) {
        const struct failure *failure = failure_at(trace, i);
        const struct limit limit = {MIN(failure->left, failure->right), MAX(failure->left, failure->right)};
        const bool is_new = !set_contains(&model->small_failures, model_failure_key(failure));
        if (is_new && limit.allowed > 1 && limit.found > MAX(limit.allowed, SMALL_OPERAND))
            return limit;
    }
    return (struct limit){0};
}

/* The most that a dimension can be, if it broke the limit when it was `tried`. */
static int64_t scale_down(int64_t tried, struct limit limit)
{
    if (limit.found <= tried) /* a running total, which was checked as it grew */
        return limit.allowed;
    return MAX((int64_t)((wide_int)tried * limit.allowed / limit.found), 1);
}

static void run_large(struct model *model, const struct dimension *lead, int64_t volume, struct trace *trace)
{
    const struct sizing sizing = {.size = MOST_SIZE, .is_exact = true, .volume = volume, .lead = lead};
    struct rng rng = {0};
    const struct draw_plan plan = sizing_plan(&model->outline, sizing, &rng);
    replay(&model->replayer, &plan, NULL, trace);
}

/* For a dimension that no read bounds. It is tried alone, so that any limit is its own. */
static void find_stated_bound(struct model *model, size_t site, enum dimension_kind kind, struct trace *trace)
{
    struct dimension *dimension = &model->outline.dimensions[site][kind];
    struct draw_plan plan = {.most_reads = MOST_READS};
    memcpy(plan.rules, model->outline.fresh, sizeof plan.rules);
    for (size_t other = 0; other < MAX_SITES; other++)
        plan.rules[other].range = (struct range){1, 1};
    const int64_t tried = kind == DIMENSION_LOOP ? MOST_LOOP_TURNS : MOST_SIZE + 1;
    if (kind == DIMENSION_LOOP)
        plan.rules[site].stop_after = tried;
    else
        plan.rules[site].range = (struct range){tried, tried};
    replay(&model->replayer, &plan, NULL, trace);
    const struct limit limit = find_limit(model, trace);
    dimension->most = limit.allowed ? scale_down(tried, limit) : UNSTATED_MOST;
}

/* Tries the limit as one on a product, such as the sum of n over all tests. Returns whether it is that. */
static bool try_volume(struct model *model, const struct dimension *lead, struct limit limit,
                       struct trace *trace)
{
    if (limit.allowed >= model->outline.volume)
        return false;
    const bool was_stated = model->outline.is_volume_stated;
    model->outline.is_volume_stated = true;
    run_large(model, lead, limit.allowed, trace);
    if (find_limit(model, trace).allowed == limit.allowed) {
        model->outline.is_volume_stated = was_stated;
        return false;
    }
    model->outline.volume = limit.allowed;
    return true;
}

/* Lowers the dimension, or the volume, until an input that it leads breaks no limit. Returns its size. */
static int64_t fit_dimension(struct model *model, size_t site, enum dimension_kind kind, struct trace *trace)
{
    struct dimension *dimension = &model->outline.dimensions[site][kind];
    const int64_t most_before = dimension->most;
    run_large(model, dimension, model->outline.volume, trace);
    for (int i = 0; i < MOST_TRIES; i++) {
        int64_t extents[MAX_SITES][DIMENSION_KINDS] = {0};
        outline_measure(&model->outline, trace, extents);
        const int64_t reached = extents[site][kind];
        const struct limit limit = find_limit(model, trace);
        if (trace->ending != ENDING_TOO_LONG && !limit.allowed)
            return reached;
        if (limit.allowed && try_volume(model, dimension, limit, trace))
            continue;
        if (reached <= 1)
            break;
        /* What is too long is often a square, whose side can be about the root of MOST_READS. */
        const int64_t shorter = i == 0 ? reached / 2 : MIN(reached / 2, 1700);
        dimension->most = limit.allowed ? MIN(scale_down(reached, limit), reached - 1) : shorter;
        run_large(model, dimension, model->outline.volume, trace);
        if (limit.allowed && find_limit(model, trace).found == limit.found)
            break; /* the limit is not this dimension's */
    }
    dimension->most = most_before;
    return 0;
}

void learn_limits(struct model *model)
{
    struct outline *outline = &model->outline;
    g_autoptr(owned_trace) trace = trace_new();
    for (size_t site = 0; site < model->replayer.site_count; site++) {
        for (enum dimension_kind kind = 0; kind < DIMENSION_KINDS; kind++) {
            struct dimension *dimension = &outline->dimensions[site][kind];
            if (dimension->is_present && dimension->most >= UNBOUNDED_LENGTH)
                find_stated_bound(model, site, kind, trace);
            dimension->most = MIN(dimension->most, MOST_SIZE);
        }
    }
    for (size_t site = 0; site < model->replayer.site_count; site++) {
        for (enum dimension_kind kind = 0; kind < DIMENSION_KINDS; kind++) {
            if (!outline_has(outline, site, kind))
                continue;
            const struct rule *rule = &model->rules[site];
            int64_t reached = fit_dimension(model, site, kind, trace);
            if (rule->step > 0 && reached >= rule->step && kind != DIMENSION_LOOP)
                reached -= (reached - rule->residue) % rule->step;
            outline->sizes.high = MAX(outline->sizes.high, reached);
            if (reached > 0)
                outline->dimensions[site][kind].most = reached;
        }
    }
}
