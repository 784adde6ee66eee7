#include "generators/validator/draw.h"

#include "generators/validator/repair.h"
#include "generators/validator/sizing.h"

enum { MOST_FILLS = 4, MOST_REPAIRS = 400, SMALL_SIZES = 8 };

/* Whether the replay had the reads that were filled, with the same bounds. */
static bool kept_skeleton(const struct trace *filled, const struct trace *replayed)
{
    if (trace_length(filled) != trace_length(replayed))
        return false;
    for (size_t i = 0; i < trace_length(filled); i++) {
        const struct choice *before = choice_at(filled, i);
        const struct choice *after = choice_at(replayed, i);
        if (before->site != after->site || before->range.low != after->range.low ||
            before->range.high != after->range.high)
            return false;
    }
    return true;
}

/* New values can change what is read later, and with which bounds. So filling is repeated until it settles. */
static struct draw_plan draw_in_volume(struct model *model, const struct rule *rules, struct draw_request request,
                                       int64_t volume, struct trace *trace)
{
    enum { READS_FOR_ANY_SIZE = 20000 };
    struct rng rng = {request.seed};
    const struct sizing sizing = {.size = request.size, .is_exact = request.is_exact, .volume = volume};
    struct draw_plan plan = sizing_plan(&model->outline, sizing, &rng);
    replay(&model->replayer, &plan, NULL, trace);
    if (trace->ending == ENDING_TOO_LONG)
        return plan;
    if (trace->ending == ENDING_COMPLETE) /* a value that is a count after all must not run away */
        plan.most_reads = (uint32_t)MIN(8 * trace_length(trace) + READS_FOR_ANY_SIZE, MOST_READS);
    g_autoptr(owned_trace) filled = trace_new();
    for (int i = 0; i < MOST_FILLS && trace->ending != ENDING_TOO_LONG; i++) {
        trace_swap(filled, trace);
        fill(model, rules, request.recipe, plan.seed, filled);
        replay(&model->replayer, &plan, filled, trace);
        if (kept_skeleton(filled, trace))
            break;
    }
    return plan;
}

struct draw_plan draw_once(struct model *model, const struct rule *rules, struct draw_request request,
                           struct trace *trace)
{
    return draw_in_volume(model, rules, request, model->outline.volume, trace);
}

static bool attempt(struct model *model, const struct rule *rules, struct draw_request request, int64_t volume,
                    struct trace *trace)
{
    struct rng rng = rng_stream(request.seed, 1);
    const struct draw_plan plan = draw_in_volume(model, rules, request, volume, trace);
    if (trace->ending != ENDING_TOO_LONG)
        repair(model, &plan, request.size, MOST_REPAIRS, &rng, trace);
    return trace_is_valid(trace);
}

/* A rule can be stricter than the check that it was learnt for. So some small inputs keep only the rules
 * for words, which a repair seldom finds by itself. */
static bool attempt_without_rules(struct model *model, struct draw_request request, struct trace *trace)
{
    struct rule rules[MAX_SITES] = {0};
    for (size_t site = 0; site < model->replayer.site_count; site++)
        if (model->replayer.sites[site].kind == SITE_WORD)
            rules[site] = model->rules[site];
    return attempt(model, rules, request, model->outline.volume, trace);
}

/* The last resort: a few changes to an input that is known to be valid. */
static bool vary_example(struct model *model, uint64_t seed, struct trace *trace)
{
    enum { TRIES = 4, MOST_CHANGES = 6, READS_TO_SPARE = 1000 };
    struct rng rng = {seed};
    for (int i = 0; i < TRIES && model->examples->len > 0; i++) {
        trace_copy(trace, g_ptr_array_index(model->examples, rng_below(&rng, model->examples->len)));
        const int64_t size = outline_size_of(&model->outline, trace);
        struct draw_plan plan = {.seed = rng_next(&rng), .most_reads = 2 * trace->choices->len + READS_TO_SPARE};
        for (size_t site = 0; site < MAX_SITES; site++)
            plan.rules[site].range = (struct range){0, 3};
        for (int changes = rng_int(&rng, 1, MOST_CHANGES); changes > 0; changes--)
            repair_disturb(model, size, &rng, trace);
        replay(&model->replayer, &plan, trace, trace);
        repair(model, &plan, size, MOST_REPAIRS, &rng, trace);
        if (trace_is_valid(trace))
            return true;
    }
    return false;
}

static int64_t choose_magnitude(const struct outline *outline, struct draw_request request, struct rng *rng)
{
    enum { LEAST_SMALL_MAGNITUDE = 4 };
    if (outline->is_by_magnitude)
        return request.size < outline->sizes.high ? request.size : 0;
    if (request.recipe.has_small_values || (request.recipe.pattern == PATTERN_MIXED && rng_one_in(rng, 4)))
        return range_clamp((struct range){LEAST_SMALL_MAGNITUDE, MOST_MAGNITUDE}, request.size);
    return 0;
}

static const struct rule *choose_rules(const struct model *model, struct recipe recipe, struct rng *rng)
{
    bool wants_edges = recipe.layout != LAYOUT_UNIFORM;
    if (recipe.hack)
        wants_edges = recipe.hack->tree || recipe.hack->graph;
    else if (recipe.layout == LAYOUT_MIXED)
        wants_edges = rng_one_in(rng, 2);
    return wants_edges && model->has_graph_rules ? model->graph_rules : model->rules;
}

bool draw(struct model *model, struct draw_request request, struct trace *trace)
{
    /* Each fallback asks for less than the one before. */
    static const struct fallback {
        enum pattern pattern;
        bool has_one_large_dimension;
        int64_t size_divisor;
    } fallbacks[] = {
        {.pattern = PATTERN_UNIFORM, .size_divisor = 1},
        {.pattern = PATTERN_TINY, .size_divisor = 1, .has_one_large_dimension = true},
        {.pattern = PATTERN_MINIMUM, .size_divisor = 1, .has_one_large_dimension = true},
        {.pattern = PATTERN_MIXED, .size_divisor = 30},
        {.pattern = PATTERN_MAGNITUDES, .size_divisor = 10000},
    };
    const struct outline *outline = &model->outline;
    struct rng rng = rng_stream(request.seed, 2);
    request.size = MIN(request.size, MOST_MAGNITUDE);
    request.recipe.magnitude = choose_magnitude(outline, request, &rng);
    const bool is_small = request.size < outline->sizes.low + SMALL_SIZES;
    if (is_small && !request.is_exact && rng_one_in(&rng, 5) && attempt_without_rules(model, request, trace))
        return true;
    if (attempt(model, choose_rules(model, request.recipe, &rng), request, outline->volume, trace))
        return true;
    for (const struct fallback *fallback = fallbacks; fallback < fallbacks + COUNT(fallbacks); fallback++) {
        struct draw_request easier = request;
        easier.recipe = (struct recipe){.pattern = fallback->pattern, .layout = LAYOUT_UNIFORM};
        easier.seed = rng_next(&rng);
        if (fallback->size_divisor > 1) {
            const int64_t small = outline->sizes.low + rng_int(&rng, 0, SMALL_SIZES / 2);
            easier.size = MAX(request.size / fallback->size_divisor, MIN(small, request.size + 2));
            easier.is_exact = false;
        }
        if (attempt(model, model->rules, easier, fallback->has_one_large_dimension ? 1 : outline->volume, trace))
            return true;
    }
    return vary_example(model, rng_next(&rng), trace);
}
