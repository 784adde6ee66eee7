/* Finds dimensions that cannot all be as large as their own bounds say. Only generation needs this: with
 * `m=int(1, 1e5 / n)`, or with a total over test cases, the largest n would leave no room for the rest. */
#include "harness/inputs/format/coupling.h"

#include "harness/inputs/format/geometry.h"

/* Asks whether the format can be satisfied with one dimension at some value. */
struct coupling_trial {
    const struct format *format;
    int name;
    int64_t names[MAX_FORMAT_NAMES];
    bool is_feasible;
};

static bool depends_only_on(const struct expression *expression, int name)
{
    if (!expression)
        return true;
    if (expression->operation == OP_NAME)
        return expression->name == name;
    return depends_only_on(expression->left, name) && depends_only_on(expression->right, name);
}

/* False if the value depends on more than the dimension on trial. */
static bool evaluate(const struct coupling_trial *trial, const struct expression *expression, int digits,
                     int64_t *value)
{
    struct error ignored;
    return depends_only_on(expression, trial->name) &&
           expression_evaluate(expression, trial->names, digits, value, &ignored);
}

static bool evaluate_bounds(const struct coupling_trial *trial, const struct item *item, struct range *range)
{
    return evaluate(trial, item->low, item->digits, &range->low) &&
           evaluate(trial, item->high, item->digits, &range->high);
}

static bool number_is_feasible(const struct coupling_trial *trial, const struct item *item)
{
    struct range range;
    if (!evaluate_bounds(trial, item, &range))
        return true;
    const struct item *graph = name_of(trial->format, item)->edges_of;
    int64_t vertices;
    if (graph && evaluate(trial, graph->sequence.vertices, 0, &vertices))
        range.low = MAX(range.low, graph_edge_range(graph->sequence.flags, vertices).low);
    return range.low <= range.high;
}

/* How many different elements there can be at most, if they are only numbers with known bounds. */
static wide_int count_elements(const struct coupling_trial *trial, const struct item *body)
{
    wide_int elements = 1;
    for (const struct item *item = body; item; item = item->next) {
        struct range range;
        if (item->kind == ITEM_NUMBER && evaluate_bounds(trial, item, &range))
            elements = MIN(elements * MAX((wide_int)range.high - range.low + 1, 0), INT64_MAX);
        else if (item->low || item->kind == ITEM_EITHER)
            return INT64_MAX;
    }
    return elements;
}

static bool has_room_for(const struct coupling_trial *trial, const struct item *sequence, int64_t count)
{
    const unsigned flags = sequence->sequence.flags;
    for (const struct value_series *series = sequence->sequence.series; series; series = series->next) {
        struct range range;
        if (series->is_in_each_element && series_is_distinct(series) &&
            evaluate_bounds(trial, series->number, &range) && count > (wide_int)range.high - range.low + 1)
            return false;
    }
    if (flags & FLAGS_OF_POINTS)
        return geometry_has_room(flags, count, item_side_for_points(sequence, NULL));
    return !(flags & FLAG_DISTINCT) || count <= count_elements(trial, sequence->sequence.body);
}

static void check_item(struct item *item, void *context)
{
    struct coupling_trial *trial = context;
    int64_t count;
    if (item->kind == ITEM_NUMBER)
        trial->is_feasible &= number_is_feasible(trial, item);
    if (item->kind == ITEM_SEQUENCE && evaluate(trial, item->low, 0, &count))
        trial->is_feasible &= has_room_for(trial, item, count);
}

static bool is_feasible(struct coupling_trial *trial, int64_t value)
{
    trial->names[trial->name] = value;
    trial->is_feasible = true;
    block_visit(trial->format->items, check_item, trial);
    return trial->is_feasible;
}

static int64_t find_ceiling(const struct format *format, int name)
{
    struct coupling_trial trial = {.format = format, .name = name};
    struct range range;
    if (!evaluate_bounds(&trial, format->names[name].item, &range))
        return INT64_MAX;
    if (is_feasible(&trial, range.high) || !is_feasible(&trial, range.low))
        return INT64_MAX;
    while ((wide_int)range.high - range.low > 1) {
        const int64_t middle = (int64_t)(((wide_int)range.low + range.high) / 2);
        if (is_feasible(&trial, middle))
            range.low = middle;
        else
            range.high = middle;
    }
    return range.low;
}

struct summed_search {
    const struct format *format;
    const struct item *first, *first_number;
};

static void note_summed(struct item *item, void *context)
{
    struct summed_search *search = context;
    if (!name_of(search->format, item)->in_totals)
        return;
    if (!search->first)
        search->first = item;
    if (!search->first_number && item->kind == ITEM_NUMBER)
        search->first_number = item;
}

static void couple(struct name *name, enum coupling coupling, const struct item *partner)
{
    if (name->coupling != COUPLING_NONE || !name->item->is_dimension)
        return;
    name->coupling = coupling;
    name->partner = partner;
}

static void couple_by_total(struct format *format, struct item *sequence)
{
    struct summed_search search = {.format = format};
    block_visit(sequence->sequence.body, note_summed, &search);
    sequence->sequence.summed = search.first;
    if (!search.first || item_is_open(sequence) || sequence->low->operation != OP_NAME)
        return;
    struct name *count = &format->names[sequence->low->name];
    if (!count->tests_of)
        count->tests_of = sequence;
    if (search.first_number)
        couple(count, COUPLING_TOTAL, search.first_number);
}

static bool may_fall_with(const struct expression *expression, int name)
{
    if (!expression)
        return false;
    const bool inverts = expression->operation == OP_DIVIDE || expression->operation == OP_SUBTRACT;
    if (inverts && expression_mentions(expression->right, name))
        return true;
    return may_fall_with(expression->left, name) || may_fall_with(expression->right, name);
}

static void couple_with_item(struct item *item, void *context)
{
    struct format *format = context;
    if (item->kind == ITEM_SEQUENCE)
        couple_by_total(format, item);
    for (int name = 0; item->is_dimension && name <= item->high->last_name; name++)
        if (may_fall_with(item->high, name))
            couple(&format->names[name], COUPLING_BOUND, item);
}

static void couple_by_term(struct format *format, int later)
{
    const struct name *partner = &format->names[later];
    for (int i = 0; i < format->total_count && partner->item->is_dimension; i++)
        for (int name = 0; name < later; name++)
            if (expression_mentions(format->totals[i].item->term, later) &&
                expression_mentions(format->totals[i].item->term, name))
                couple(&format->names[name], COUPLING_TERM, partner->item);
}

static void couple_by_condition(struct format *format, int later)
{
    const struct name *partner = &format->names[later];
    for (const struct condition *condition = partner->conditions; condition; condition = condition->next)
        for (int name = 0; name < later; name++)
            if (expression_mentions(condition->expression, name))
                couple(&format->names[name], COUPLING_CONDITION, partner->item);
}

/* A dimension has one partner: the first that is found, in this order. */
void coupling_find(struct format *format)
{
    block_visit(format->items, couple_with_item, format);
    for (int name = 0; name < format->name_count; name++)
        couple_by_term(format, name);
    for (int name = 0; name < format->name_count; name++) {
        couple_by_condition(format, name);
        if (format->names[name].item->is_dimension)
            format->names[name].ceiling = find_ceiling(format, name);
    }
}
