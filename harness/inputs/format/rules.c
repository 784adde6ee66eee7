#include "harness/inputs/format/rules.h"

#include "harness/inputs/format/geometry.h"
#include "harness/inputs/format/letters.h"

#include <inttypes.h>

static bool begin_graph(struct walk *walk, struct sequence *sequence)
{
    const unsigned flags = sequence->item->sequence.flags;
    const int64_t edges = sequence->count.low;
    if (sequence->vertices < 0 || sequence->vertices > MAX_INPUT_VALUES)
        return fail(walk->error, "%" PRId64 " vertices: the limit is from 0 to %d", sequence->vertices,
                    MAX_INPUT_VALUES);
    if (!range_holds(graph_edge_range(flags, sequence->vertices), edges))
        return fail(walk->error, "no such graph has %" PRId64 " vertices and %" PRId64 " edges%s",
                    sequence->vertices, edges,
                    edges < sequence->vertices - 1 ? ": it could not be connected" : "");
    if ((flags & GRAPH_CONNECTED) || graph_is_forest(flags)) {
        sequence->leaders = g_new0(int32_t, (size_t)sequence->vertices + 1);
        sequence->parts = sequence->vertices;
    }
    return true;
}

bool rules_begin(struct walk *walk, struct sequence *sequence)
{
    const struct sequence_item *item = &sequence->item->sequence;
    if (item->shape == SHAPE_GRID && item->body->word.required && sequence->count.low == 0)
        return fail(walk->error, "there is no room for each letter that must appear");
    return !item->vertices || begin_graph(walk, sequence);
}

/* What is wrong with the edge, or NULL. Its ends count from 1. */
static const char *add_edge(struct sequence *sequence, int64_t from, int64_t to)
{
    const unsigned flags = sequence->item->sequence.flags;
    const bool may_repeat =
        (flags & GRAPH_PARALLEL) || graph_is_forest(flags); /* in a forest, it is a cycle */
    if (from == to && !graph_allows_loops(flags))
        return "is a loop";
    if (from > to && (flags & FLAG_ORDERED))
        return "begins with its higher vertex, but the edges must be ordered";
    if (!may_repeat && !set_add(&sequence->seen, graph_edge_key(flags, from, to)))
        return "appears twice";
    if (!sequence->leaders)
        return NULL;
    if (graph_unite(sequence->leaders, (int32_t)from, (int32_t)to))
        sequence->parts--;
    else if (graph_is_forest(flags))
        return "closes a cycle";
    return NULL;
}

static bool check_edge(struct walk *walk, struct sequence *sequence, const int64_t *ends)
{
    const int64_t shift = 1 - item_first_label(sequence->item);
    const char *fault = add_edge(sequence, ends[0] + shift, ends[1] + shift);
    if (fault)
        return fail(walk->error, "the edge %" PRId64 " %" PRId64 " %s", ends[0], ends[1], fault);
    return true;
}

static bool element_fails(struct walk *walk, const struct sequence *sequence, const char *fault)
{
    return fail(walk->error, "element %" PRId64 " %s", sequence->index + 1, fault);
}

static const char repeats[] = "repeats an earlier one, but they must be distinct";

static bool check_order(struct walk *walk, const struct sequence *sequence, const int64_t *element)
{
    const struct sequence_item *array = &sequence->item->sequence;
    if (sequence->index == 0)
        return true;
    const int order = values_compare(array->body, element, walk->values->items + sequence->previous);
    if (order < 0 && (array->flags & FLAG_SORTED))
        return element_fails(walk, sequence, "is less than the one before it, but the array must be sorted");
    if (order > 0 && (array->flags & FLAG_DESCENDING))
        return element_fails(walk, sequence,
                             "is more than the one before it, but the array must be descending");
    if (order == 0 && (array->flags & FLAG_DISTINCT))
        return element_fails(walk, sequence, repeats);
    return true;
}

/* An element of several values is remembered by a hash of 64 bits. */
static bool check_distinct(struct walk *walk, struct sequence *sequence, const int64_t *element, size_t count)
{
    const uint64_t key = count == 1 ? (uint64_t)*element : hash_bytes(0, element, count * sizeof *element);
    return set_add(&sequence->seen, key) || element_fails(walk, sequence, repeats);
}

static bool check_adjacent(struct walk *walk, const struct sequence *sequence, const int64_t *element,
                           size_t count)
{
    const int64_t *previous = walk->values->items + sequence->previous;
    if (sequence->index > 0 && previous + count == element &&
        memcmp(previous, element, count * sizeof *element) == 0)
        return element_fails(walk, sequence, "is the same as the one before it, but neighbours must differ");
    return true;
}

/* Such points all differ, so no other flag has anything to add. */
static bool check_point(struct walk *walk, struct sequence *sequence, const int64_t *element)
{
    const struct point point = {element[0], element[1]};
    const char *fault = geometry_find_fault(sequence->item->sequence.flags, &sequence->points, point);
    if (fault)
        return element_fails(walk, sequence, fault);
    values_push(&sequence->points, point.x);
    values_push(&sequence->points, point.y);
    return true;
}

bool rules_check_element(struct walk *walk, struct sequence *sequence, size_t start)
{
    const struct sequence_item *item = &sequence->item->sequence;
    const int64_t *element = walk->values->items + start;
    const size_t count = walk->values->count - start;
    if (item->vertices)
        return check_edge(walk, sequence, element + item->ends_at);
    if (item->flags & FLAGS_OF_POINTS)
        return check_point(walk, sequence, element);
    if (item->flags & FLAGS_OF_ORDER)
        return check_order(walk, sequence, element);
    if (item->flags & FLAG_DISTINCT)
        return check_distinct(walk, sequence, element, count);
    if (item->flags & FLAG_ADJACENT_DIFFER)
        return check_adjacent(walk, sequence, element, count);
    if (item->shape == SHAPE_GRID && item->body->word.required)
        sequence->marks_seen |= letters_find_marks(&item->body->word, element + 1, element[0]);
    return true;
}

/* Takes away vertices that no edge enters, for as long as there are any. A cycle would remain. */
static bool has_directed_cycle(const struct values *values, const struct sequence *sequence)
{
    struct vertex {
        uint32_t entering, first_edge; /* edges count from 1, and 0 ends a list of them */
    };
    struct edge_ends {
        uint32_t to, next;
    };
    const size_t n = (size_t)sequence->vertices;
    const int64_t first_label = item_first_label(sequence->item);
    struct vertex *vertices = g_new0(struct vertex, n + 1);
    struct edge_ends *edges = g_new0(struct edge_ends, (size_t)sequence->index + 1);
    size_t at = sequence->start + 1;
    for (uint32_t e = 1; e <= sequence->index; e++) {
        const int64_t *ends = values->items + at + sequence->item->sequence.ends_at;
        struct vertex *from = &vertices[ends[0] - first_label];
        edges[e] = (struct edge_ends){(uint32_t)(ends[1] - first_label), from->first_edge};
        from->first_edge = e;
        vertices[edges[e].to].entering++;
        at = values_skip(values, sequence->item->sequence.body, at);
    }

    uint32_t *removed = g_new(uint32_t, n + 1);
    size_t count = 0;
    for (uint32_t v = 0; v < n; v++)
        if (vertices[v].entering == 0)
            removed[count++] = v;
    for (size_t i = 0; i < count; i++)
        for (uint32_t e = vertices[removed[i]].first_edge; e; e = edges[e].next)
            if (--vertices[edges[e].to].entering == 0)
                removed[count++] = edges[e].to;
    g_free(vertices);
    g_free(edges);
    g_free(removed);
    return count < n;
}

bool rules_end(struct walk *walk, struct sequence *sequence)
{
    const unsigned flags = sequence->item->sequence.flags;
    if ((flags & GRAPH_CONNECTED) && sequence->parts > 1)
        return fail(walk->error, "the graph is not connected: it has %" PRId64 " parts", sequence->parts);
    if ((flags & GRAPH_ACYCLIC) && (flags & GRAPH_DIRECTED) && has_directed_cycle(walk->values, sequence))
        return fail(walk->error, "the graph has a cycle");
    return true;
}

void rules_release(struct sequence *sequence)
{
    set_free(&sequence->seen);
    g_free(sequence->leaders);
    values_free(&sequence->points);
}

bool rules_force_cell(const struct walk *walk, struct range *range)
{
    const struct sequence *matrix = walk->sequence->outer;
    const unsigned flags = matrix->item->sequence.flags;
    const int64_t row = matrix->index;
    const int64_t column = walk->sequence->index;
    if ((flags & FLAG_ZERO_DIAGONAL) && row == column) {
        *range = (struct range){0, 0};
        return true;
    }
    if (!(flags & FLAG_SYMMETRIC) || column >= row)
        return false;
    const int64_t *first_row = walk->values->items + matrix->start + 1;
    const int64_t mirror = first_row[column * (matrix->count.low + 1) + 1 + row];
    *range = (struct range){mirror, mirror};
    return true;
}

bool rules_explain_cell(struct walk *walk, int64_t value)
{
    const int64_t row = walk->sequence->outer->index + 1;
    const int64_t column = walk->sequence->index + 1;
    g_autoptr(GString) spelled = g_string_new(NULL);
    values_spell(spelled, value, walk->sequence->item->sequence.body->digits);
    return fail(walk->error, "row %" PRId64 ", column %" PRId64 " must be %s, as %s", row, column,
                spelled->str, row == column ? "it is on the diagonal" : "the matrix is symmetric");
}
