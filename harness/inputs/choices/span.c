#include "harness/inputs/choices/span.h"

#include "harness/base/graph.h"
#include "harness/base/hash.h"

enum { GONE = -1 };

struct span span_new(void)
{
    return (struct span){.lists = g_array_new(FALSE, FALSE, sizeof(struct span_list)),
                         .stretches = g_array_new(FALSE, FALSE, sizeof(struct stretch)),
                         .labels = g_array_new(FALSE, FALSE, sizeof(struct label))};
}

void span_free(struct span *span)
{
    g_array_unref(span->lists);
    g_array_unref(span->stretches);
    g_array_unref(span->labels);
}

bool span_find(struct span *span, const struct choices *choices, size_t position, int guess)
{
    span_free(span);
    *span = span_new();
    if (position >= choices_length(choices) || guess >= choice_at(choices, position)->guesses)
        return false;
    span->count = position;
    span->length = choice_at(choices, position)->original;
    span->least = MAX(choice_at(choices, position)->range.low, 0);
    if (span->length <= 0 || !choices->reader->find_span(choices, guess, span))
        span->length = 0;
    return span->length > 0;
}

void span_add_list(struct span *span, struct span_list list)
{
    list.first = span->stretches->len;
    g_array_append_val(span->lists, list);
}

void span_add_stretch(struct span *span, size_t from, size_t to)
{
    const struct stretch stretch = {from, to};
    g_array_append_val(span->stretches, stretch);
    g_array_index(span->lists, struct span_list, span->lists->len - 1).length++;
}

void span_add_label(struct span *span, size_t position, int64_t first)
{
    const struct label label = {position, first};
    g_array_append_val(span->labels, label);
}

int64_t span_first_label(const struct span *span, struct range range)
{
    return range.low == 1 || range.high >= span->length ? 1 : 0;
}

bool span_has_list(const struct span *span, enum list_kind kind)
{
    for (size_t i = 0; i < span->lists->len; i++)
        if (span_list_at(span, i)->kind == kind)
            return true;
    return false;
}

/* Cutting a list */

static bool is_lost(struct cut cut, int64_t element)
{
    return cut.from <= element && element < cut.from + cut.length;
}

/* An element's index after the cut. A lost one gives way to the last before the cut. */
static int64_t index_after(struct cut cut, int64_t element)
{
    return element < cut.from ? element : MAX(element - cut.length, MAX(cut.from - 1, 0));
}

static void drop(struct choices *choices, struct stretch stretch)
{
    for (size_t i = stretch.from; i < stretch.to; i++)
        choice_at(choices, i)->is_dropped = true;
}

/* The stretches of a list that stand for `count` elements, from `element` on. */
static struct range stretches_of(const struct span *span, const struct span_list *list, int64_t element,
                                 int64_t count)
{
    const int64_t length = (int64_t)list->length;
    const int64_t per_element = MAX(length / span->length, 1);
    const int64_t first = MAX(element - MAX(span->length - length, 0), 0);
    return (struct range){first * per_element, MIN((first + count) * per_element, length) - 1};
}

static void cut_list(const struct span *span, const struct span_list *list, struct cut cut,
                     struct choices *choices)
{
    const struct range lost =
        stretches_of(span, list, list->kind == LIST_COLUMNS ? cut.from_column : cut.from, cut.length);
    for (int64_t i = lost.low; i <= lost.high; i++)
        drop(choices, span_stretch_at(span, list, (size_t)i));
}

/* If the list is a permutation from `first`, gives each value that it keeps its rank among those. */
static void close_gaps(const struct span *span, const struct span_list *list, int64_t first,
                       struct choices *choices)
{
    const struct range labels = {first, first + (int64_t)list->length - 1};
    g_autofree struct choice **by_value = g_new0(struct choice *, list->length + 1);
    for (size_t i = 0; i < list->length; i++) {
        const struct stretch stretch = span_stretch_at(span, list, i);
        if (stretch.to != stretch.from + 1)
            return;
        struct choice *choice = choice_at(choices, stretch.from);
        const bool is_number = choice->kind == CHOICE_NUMBER || choice->kind == CHOICE_INDEX;
        if (!is_number || !range_holds(labels, choice->original) || by_value[choice->original - first])
            return;
        by_value[choice->original - first] = choice;
    }
    int64_t rank = first;
    for (struct choice **next = by_value; *next; next++)
        if (!(*next)->is_dropped)
            (*next)->value = rank++;
}

/* Cutting a graph */

static struct choice *ends_of(const struct span *span, const struct span_list *edges, size_t index,
                              const struct choices *choices)
{
    return choice_at(choices, span_stretch_at(span, edges, index).from + edges->ends_at);
}

/* The index that each vertex has after the cut, or GONE. The caller frees them. */
static int64_t *number_vertices(const struct span *span, const struct span_list *edges, struct cut cut,
                                const struct choices *choices)
{
    const int32_t vertices = (int32_t)(edges->labels.high - edges->labels.low + 1);
    g_autofree int32_t *leaders = g_new0(int32_t, (size_t)vertices + 1); /* these count from 1 */
    for (size_t i = 0; i < edges->length && cut.follows; i++) {
        const struct choice *ends = ends_of(span, edges, i, choices);
        const int32_t a = graph_root_of(leaders, (int32_t)(ends[0].original - edges->labels.low + 1));
        const int32_t b = graph_root_of(leaders, (int32_t)(ends[1].original - edges->labels.low + 1));
        if (a != b && is_lost(cut, a - 1))
            leaders[a] = b;
        else if (a != b && is_lost(cut, b - 1))
            leaders[b] = a;
    }
    int64_t *indices = g_new0(int64_t, (size_t)vertices);
    for (int32_t vertex = 0; vertex < vertices; vertex++) {
        const int32_t root = graph_root_of(leaders, vertex + 1) - 1;
        indices[vertex] = is_lost(cut, root) ? GONE : index_after(cut, root);
    }
    return indices;
}

/* Drops the edges that have lost an end, or have become loops or repeats. */
static void renumber_edges(const struct span *span, const struct span_list *edges, const int64_t *indices,
                           struct choices *choices)
{
    struct set seen = {0};
    for (size_t i = 0; i < edges->length; i++) {
        struct choice *ends = ends_of(span, edges, i, choices);
        const int64_t from = indices[ends[0].original - edges->labels.low];
        const int64_t to = indices[ends[1].original - edges->labels.low];
        ends[0].value = edges->labels.low + from;
        ends[1].value = edges->labels.low + to;
        const bool is_spent =
            from == GONE || to == GONE || (from == to && ends[0].original != ends[1].original);
        if (!is_spent && ((edges->graph_flags & GRAPH_PARALLEL) ||
                          set_add(&seen, graph_edge_key(edges->graph_flags, from, to))))
            continue;
        drop(choices, span_stretch_at(span, edges, i));
        if (edges->edge_count != NO_POSITION)
            choice_at(choices, edges->edge_count)->value--;
    }
    set_free(&seen);
}

/* A label of a lost vertex follows it into its neighbour. */
static void cut_graph(const struct span *span, const struct span_list *edges, struct cut cut,
                      struct choices *choices)
{
    g_autofree int64_t *indices = number_vertices(span, edges, cut, choices);
    for (size_t i = 0; i < span->labels->len && cut.follows; i++) {
        struct choice *label = choice_at(choices, g_array_index(span->labels, struct label, i).position);
        if (range_holds(edges->labels, label->original) &&
            indices[label->original - edges->labels.low] != GONE)
            label->value = edges->labels.low + indices[label->original - edges->labels.low];
    }
    renumber_edges(span, edges, indices, choices);
}

void span_cut(const struct span *span, struct cut cut, struct choices *choices)
{
    choice_at(choices, span->count)->value -= cut.length;
    for (size_t i = 0; i < span->labels->len && cut.follows; i++) {
        const struct label label = g_array_index(span->labels, struct label, i);
        struct choice *choice = choice_at(choices, label.position);
        if (choice->original >= label.first)
            choice->value = label.first + index_after(cut, choice->original - label.first);
    }
    for (size_t i = 0; i < span->lists->len; i++) {
        const struct span_list *list = span_list_at(span, i);
        if (list->kind == LIST_EDGES) {
            cut_graph(span, list, cut, choices);
            continue;
        }
        cut_list(span, list, cut, choices);
        for (int64_t first = 0; first <= 1 && cut.follows; first++)
            close_gaps(span, list, first, choices);
    }
}
