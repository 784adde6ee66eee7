#include "harness/format/inspect.h"
#include "harness/suite/bound_places.h"

/* Counts that are fixed, and the implied bounds of vertices and permutations, are not the statement's own. */
static bool has_stated_bounds(const struct item *item)
{
    if (!item->low || !item_is_open(item) || item_is_vertex(item))
        return false;
    return item->low->text && item->high->text;
}

static void add_item(struct item *item, void *context)
{
    struct bounds *bounds = context;
    const struct format *format = bounds->problem->format;
    if (!has_stated_bounds(item))
        return;
    struct place *place = bounds_place(bounds, item->id);
    place->where = g_strdup_printf("%s:%d:%d", format->label, item->position.line, item->position.column);
    if (item->name != NO_NAME)
        place->name = g_strdup(name_of(format, item)->text);
    else
        place->name = g_strdup(item->kind == ITEM_NUMBER ? "the number" : "the length");
    place->stated[SIDE_LOWER] = g_strdup(item->low->text);
    place->stated[SIDE_UPPER] = g_strdup(item->high->text);
}

void format_bounds_open(struct bounds *bounds)
{
    block_visit(bounds->problem->format->items, add_item, bounds);
}

/* A site's range may be narrower than what is stated, as other rules bear on it. So a constant comes first.
 */
static void note_sites(struct bounds *bounds, const GArray *sites, const struct values *values,
                       bool has_letters)
{
    for (size_t i = 0; i < sites->len; i++) {
        const struct site *site = sites_at(sites, i);
        if (has_stated_bounds(site->item) && !(has_letters && site->item->kind == ITEM_WORD))
            place_note(bounds_place(bounds, site->item->id), values->items[site->at],
                       item_bounds(site->item, NULL, site->range));
    }
}

void format_bounds_note(struct bounds *bounds, struct testcase *testcase)
{
    const struct values *values = testcase_values(testcase);
    g_autoptr(GArray) sites = sites_new();
    format_find_dimensions(bounds->problem->format, values, sites);
    note_sites(bounds, sites, values, false);
    format_find_contents(bounds->problem->format, values, sites);
    note_sites(bounds, sites, values, true);
}
