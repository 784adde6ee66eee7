/* Passes that make a dimension smaller: they drop elements, queries, test cases, vertices and edges. */
#include "harness/shrink/shrinker.h"

#include "harness/format/edit.h"
#include "harness/format/inspect.h"

/* A run of one scale is tried at no more places than this; the rest wait for a smaller input. */
enum { MOST_PLACES = 64, EVERY_PLACE_UP_TO = 256, VALUES_PER_SCALE = 100000 };

static bool try_cut(struct shrinker *shrinker, struct cut cut)
{
    return format_cut(shrinker->problem->format, testcase_values(shrinker->best), cut,
                      &shrinker->candidate.values) &&
           shrinker_try(shrinker, FORM_VALUES);
}

/* A cut never moves its own dimension, which comes before all that it counts. */
static int64_t length_of(struct shrinker *shrinker, const struct site *site)
{
    return testcase_values(shrinker->best)->items[site->at];
}

static bool try_run(struct shrinker *shrinker, const struct site *site, int64_t from, int64_t count)
{
    struct cut cut = {
        .dimension = site->at, .count = count, .from = from, .from_letter = from, .follow = true};
    if (try_cut(shrinker, cut))
        return true;
    cut.follow = false;
    return try_cut(shrinker, cut);
}

/* Bisects, from both ends. That takes few runs, so on a large input every dimension gets its turn. */
static void cut_ends(struct shrinker *shrinker, const struct site *site)
{
    const int64_t least = MAX(site->range.low, 0);
    FOR_EACH_SCALE (count, length_of(shrinker, site) - least) {
        while (length_of(shrinker, site) - count >= least && shrinker_may_go_on(shrinker)) {
            const int64_t last_run = length_of(shrinker, site) - count;
            if (!try_run(shrinker, site, last_run, count) && !try_run(shrinker, site, 0, count))
                break;
        }
    }
}

static int64_t misses_allowed(struct shrinker *shrinker, const struct site *site)
{
    const int64_t affordable = VALUES_PER_SCALE / (int64_t)testcase_values(shrinker->best)->count;
    if (length_of(shrinker, site) <= EVERY_PLACE_UP_TO && affordable > 0)
        return INT64_MAX;
    return MIN(affordable, MOST_PLACES);
}

static void cut_dimension(struct shrinker *shrinker, const struct site *site)
{
    const int64_t least = MAX(site->range.low, 0);
    FOR_EACH_SCALE (count, length_of(shrinker, site) - least) {
        int64_t misses = 0;
        const int64_t most_misses = misses_allowed(shrinker, site);
        for (int64_t end = length_of(shrinker, site);
             end > 0 && misses < most_misses && shrinker_may_go_on(shrinker); end -= count) {
            if (length_of(shrinker, site) - count < least)
                break;
            misses = try_run(shrinker, site, MAX(end - count, 0), count) ? 0 : misses + 1;
        }
    }
}

/* Calls `visit` for each dimension, and looks again for them whenever the input has changed. */
static void each_dimension(struct shrinker *shrinker, void (*visit)(struct shrinker *, const struct site *))
{
    g_autoptr(GArray) sites = sites_new();
    format_find_dimensions(shrinker->problem->format, testcase_values(shrinker->best), sites);
    for (size_t i = 0; i < sites->len && shrinker_may_go_on(shrinker); i++) {
        const uint64_t kept = shrinker->kept;
        visit(shrinker, sites_at(sites, i));
        if (shrinker->kept != kept)
            format_find_dimensions(shrinker->problem->format, testcase_values(shrinker->best), sites);
    }
}

void shrink_cut_ends(struct shrinker *shrinker)
{
    each_dimension(shrinker, cut_ends);
}

void shrink_cut_runs(struct shrinker *shrinker)
{
    each_dimension(shrinker, cut_dimension);
}

struct square_search {
    int name;
    bool is_found;
};

static void look_for_square(struct item *item, void *context)
{
    struct square_search *search = context;
    if (item->kind != ITEM_SEQUENCE || item->sequence.body->kind != ITEM_WORD)
        return;
    if (expression_mentions(item->high, search->name) &&
        expression_mentions(item->sequence.body->high, search->name))
        search->is_found = true;
}

/* Tries runs of `count` rows with runs of `count` columns, from the far corner, until one is kept. */
static bool cut_square_once(struct shrinker *shrinker, const struct site *site, int64_t count)
{
    const int64_t length = length_of(shrinker, site);
    if (length - count < site->range.low)
        return false;
    struct cut cut = {.dimension = site->at, .count = count, .follow = true};
    for (int64_t row = length; row > 0; row -= count) {
        for (int64_t column = length; column > 0 && shrinker_may_go_on(shrinker); column -= count) {
            cut.from = MAX(row - count, 0);
            cut.from_letter = MAX(column - count, 0);
            if (try_cut(shrinker, cut))
                return true;
        }
    }
    return false;
}

/* In a square grid, dropping row i only with column i stalls early. Any row may go with any column. */
static void cut_square(struct shrinker *shrinker, const struct site *site)
{
    struct square_search search = {.name = site->item->name};
    block_visit(shrinker->problem->format->items, look_for_square, &search);
    FOR_EACH_SCALE (count, search.is_found ? length_of(shrinker, site) / 2 : 0)
        while (cut_square_once(shrinker, site, count))
            continue;
}

void shrink_cut_rows_and_columns(struct shrinker *shrinker)
{
    each_dimension(shrinker, cut_square);
}
