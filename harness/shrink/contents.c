/* Passes that move numbers toward 0, and letters toward the first of their alphabet. */
#include "harness/shrink/shrinker.h"

#include "harness/format/edit.h"
#include "harness/format/inspect.h"

/* Past this many values nobody reads the input, so only the coarse steps are worth their time. */
enum { READABLE = 3000, COARSE_RUNS = 8, MOST_RENAMED = 40 };

/* The sites of the best input, and a copy of its values to change. */
struct draft {
    struct shrinker *shrinker;
    GArray *sites;
    struct values values;
};

static void start_over(struct draft *draft)
{
    values_copy(&draft->values, testcase_values(draft->shrinker->best));
}

static void find_sites(struct draft *draft)
{
    start_over(draft);
    format_find_contents(draft->shrinker->problem->format, &draft->values, draft->sites);
}

static bool submit(struct draft *draft)
{
    struct shrinker *shrinker = draft->shrinker;
    const bool kept = format_refit(shrinker->problem->format, &draft->values, &shrinker->candidate.values) &&
                      shrinker_try(shrinker, FORM_VALUES);
    if (kept)
        find_sites(draft);
    else
        start_over(draft);
    return kept;
}

static void with_draft(struct shrinker *shrinker, void (*pass)(struct draft *))
{
    struct draft draft = {.shrinker = shrinker, .sites = sites_new()};
    find_sites(&draft);
    pass(&draft);
    g_array_unref(draft.sites);
    values_free(&draft.values);
}

static int64_t *value_at(struct draft *draft, size_t site)
{
    return &draft->values.items[sites_at(draft->sites, site)->at];
}

static int64_t simplest(const struct draft *draft, size_t site)
{
    return range_clamp(sites_at(draft->sites, site)->range, 0);
}

static bool has_site(const struct draft *draft, size_t site)
{
    return site < draft->sites->len && shrinker_may_go_on(draft->shrinker);
}

static void flatten_runs(struct draft *draft)
{
    FOR_EACH_SCALE (length, (int64_t)draft->sites->len) {
        if (draft->sites->len > READABLE && (size_t)length < draft->sites->len / COARSE_RUNS)
            return;
        for (size_t start = 0; has_site(draft, start); start += (size_t)length) {
            bool changed = false;
            for (size_t i = start; i < MIN(start + (size_t)length, draft->sites->len); i++) {
                if (item_is_vertex(sites_at(draft->sites, i)->item) ||
                    *value_at(draft, i) == simplest(draft, i))
                    continue;
                *value_at(draft, i) = simplest(draft, i);
                changed = true;
            }
            if (changed)
                submit(draft);
        }
    }
}

static bool are_alike(const struct site *a, const struct site *b)
{
    if (a->item == b->item)
        return true;
    return a->item->kind == ITEM_NUMBER && b->item->kind == ITEM_NUMBER && a->range.high == b->range.high &&
           a->item->digits == b->item->digits;
}

/* Changes a value wherever it stands. A swap relabels vertices and recolours letters; a plain
 * replacement keeps equal values equal. */
static bool rename_value(struct draft *draft, size_t site, int64_t to, bool swap)
{
    const int64_t from = *value_at(draft, site);
    for (size_t i = 0; i < draft->sites->len; i++) {
        int64_t *value = value_at(draft, i);
        if (!are_alike(sites_at(draft->sites, i), sites_at(draft->sites, site)))
            continue;
        if (*value == from)
            *value = to;
        else if (swap && *value == to)
            *value = from;
    }
    return submit(draft);
}

static bool halve_all(struct draft *draft)
{
    for (size_t i = 0; i < draft->sites->len; i++) {
        const struct item *item = sites_at(draft->sites, i)->item;
        if (item->kind == ITEM_NUMBER && expression_is_constant(item->high))
            *value_at(draft, i) -= (int64_t)(((wide_int)*value_at(draft, i) - simplest(draft, i)) / 2);
    }
    return submit(draft);
}

static void lower_together(struct draft *draft)
{
    while (halve_all(draft))
        continue;
    for (size_t site = 0; has_site(draft, site) && site < MOST_RENAMED && draft->sites->len <= READABLE;
         site++) {
        const int64_t step = *value_at(draft, site) > simplest(draft, site) ? 1 : -1;
        int64_t to = simplest(draft, site);
        for (int tries = 0; tries < 9 && to != *value_at(draft, site); tries++, to += step)
            if (rename_value(draft, site, to, true) || rename_value(draft, site, to, false))
                break;
    }
}

static bool try_value(struct draft *draft, size_t site, int64_t value)
{
    *value_at(draft, site) = value;
    return submit(draft);
}

/* The first few values in turn, since small ones are not ordered by whether they fail; then bisection. */
static void lower_one(struct draft *draft, size_t site)
{
    int64_t fails = *value_at(draft, site);
    int64_t passes = simplest(draft, site);
    const int64_t step = fails > passes ? 1 : -1;
    for (int tries = 0; tries < 4; tries++, passes += step)
        if (passes == fails || try_value(draft, site, passes))
            return;
    if (fails < 0 && fails > INT64_MIN && range_holds(sites_at(draft->sites, site)->range, -fails) &&
        try_value(draft, site, -fails))
        return;
    passes -= step;
    /* Precision ends just past a power of two, and beyond it only some values fail. */
    const int64_t edge = fails > 1000 ? ((int64_t)1 << (63 - __builtin_clzll((uint64_t)fails))) + 1 : fails;
    if (passes < edge && edge < fails && try_value(draft, site, edge))
        fails = edge;
    while (has_site(draft, site)) {
        const int64_t middle = (int64_t)(((wide_int)passes + fails) / 2);
        if (middle == passes || middle == fails)
            return;
        if (try_value(draft, site, middle))
            fails = middle;
        else
            passes = middle;
    }
}

static void lower_each(struct draft *draft)
{
    for (size_t site = 0; has_site(draft, site) && draft->sites->len <= READABLE; site++)
        lower_one(draft, site);
}

void shrink_flatten_runs(struct shrinker *shrinker)
{
    with_draft(shrinker, flatten_runs);
}

void shrink_lower_together(struct shrinker *shrinker)
{
    with_draft(shrinker, lower_together);
}

void shrink_lower_each(struct shrinker *shrinker)
{
    with_draft(shrinker, lower_each);
}
