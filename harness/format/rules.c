#include "harness/format/rules.h"

#include <inttypes.h>

bool rules_check_word(struct walk *walk, const struct item *item, const int64_t *word)
{
    if (!(item->flags & FLAG_DISTINCT))
        return true;
    bool used[128] = {false};
    for (int64_t i = 1; i <= word[0]; i++) {
        if (used[word[i]])
            return fail(walk->error, "'%c' appears twice in a word whose characters must differ",
                        item->text[word[i]]);
        used[word[i]] = true;
    }
    return true;
}

static bool is_forest(unsigned flags)
{
    return (flags & FLAG_ACYCLIC) && !(flags & FLAG_DIRECTED);
}

struct range rules_edge_range(unsigned flags, int64_t vertices)
{
    const int64_t n = range_clamp((struct range){0, MAX_INPUT_VALUES}, vertices);
    const int64_t spanning = MAX(n - 1, 0);
    int64_t most = n * spanning / ((flags & FLAG_DIRECTED) && !(flags & FLAG_ACYCLIC) ? 1 : 2);
    if (is_forest(flags))
        most = spanning;
    else if ((flags & FLAG_MULTI) && n >= (flags & FLAG_ACYCLIC ? 2 : 1))
        most = INT64_MAX;
    return (struct range){flags & FLAG_CONNECTED ? spanning : 0, most};
}

uint64_t rules_edge_key(unsigned flags, int64_t from, int64_t to)
{
    const bool reverse = !(flags & FLAG_DIRECTED) && from > to;
    return (uint64_t)(reverse ? to : from) << 32 | (uint64_t)(reverse ? from : to);
}

bool rules_begin(struct walk *walk, struct sequence *sequence)
{
    const struct item *item = sequence->item;
    if (!item->vertices)
        return true;
    if (sequence->vertices < 0 || sequence->vertices > MAX_INPUT_VALUES)
        return fail(walk->error, "%" PRId64 " vertices: the limit is from 0 to %d", sequence->vertices,
                    MAX_INPUT_VALUES);
    if (!range_holds(rules_edge_range(item->flags, sequence->vertices), sequence->count.low))
        return fail(walk->error, "no such graph has %" PRId64 " vertices and %" PRId64 " edges%s",
                    sequence->vertices, sequence->count.low,
                    sequence->count.low < sequence->vertices - 1 ? ": it could not be connected" : "");
    if ((item->flags & FLAG_CONNECTED) || is_forest(item->flags)) {
        sequence->leaders = g_malloc0_n((size_t)sequence->vertices + 1, sizeof *sequence->leaders);
        sequence->parts = sequence->vertices;
    }
    return true;
}

int32_t rules_root_of(int32_t *leaders, int32_t vertex)
{
    while (leaders[vertex] > 0) {
        if (leaders[leaders[vertex]] > 0)
            leaders[vertex] = leaders[leaders[vertex]];
        vertex = leaders[vertex];
    }
    return vertex;
}

/* The smaller part goes under the larger, which keeps paths short. */
static void unite(int32_t *leaders, int32_t a, int32_t b)
{
    const int32_t larger = leaders[a] < leaders[b] ? a : b;
    const int32_t smaller = larger == a ? b : a;
    leaders[larger] += leaders[smaller] - 1;
    leaders[smaller] = larger;
}

static bool check_edge(struct walk *walk, struct sequence *sequence, int64_t from, int64_t to)
{
    const unsigned flags = sequence->item->flags;
    const char *fault = NULL;
    if (from == to && (!(flags & FLAG_MULTI) || (flags & FLAG_ACYCLIC))) {
        fault = "is a loop";
    } else if (!(flags & FLAG_MULTI) && !is_forest(flags) &&
               !set_add(&sequence->seen, rules_edge_key(flags, from, to))) {
        fault = "appears twice";
    } else if (sequence->leaders) {
        const int32_t a = rules_root_of(sequence->leaders, (int32_t)from);
        const int32_t b = rules_root_of(sequence->leaders, (int32_t)to);
        if (a != b) {
            unite(sequence->leaders, a, b);
            sequence->parts--;
        } else if (is_forest(flags)) {
            fault = "closes a cycle";
        }
    }
    return !fault || fail(walk->error, "the edge %" PRId64 " %" PRId64 " %s", from, to, fault);
}

bool rules_check_element(struct walk *walk, struct sequence *sequence, size_t start)
{
    const struct item *item = sequence->item;
    if (!item->flags && !item->vertices)
        return true;
    const int64_t *element = walk->values->items + start;
    if (item->vertices)
        return check_edge(walk, sequence, element[0], element[1]);

    const bool is_word = item->body->kind == ITEM_WORD;
    bool repeated = false;
    if ((item->flags & FLAG_SORTED) && sequence->index > 0) {
        const int64_t *previous = walk->values->items + sequence->previous;
        const int order = is_word ? values_compare_words(item->body, element, previous)
                                  : (*element > *previous) - (*element < *previous);
        if (order < 0)
            return fail(walk->error,
                        "element %" PRId64 " is less than the one before it, but the array must be sorted",
                        sequence->index + 1);
        repeated = order == 0;
    } else if (item->flags == FLAG_DISTINCT) {
        const size_t bytes = (walk->values->count - start) * sizeof *element;
        repeated = !set_add(&sequence->seen, is_word ? hash_bytes(0, element, bytes) : (uint64_t)*element);
    }
    return !repeated || !(item->flags & FLAG_DISTINCT) ||
           fail(walk->error, "element %" PRId64 " repeats an earlier one, but they must be distinct",
                sequence->index + 1);
}

/* Takes away vertices that no edge enters, for as long as there are any. A cycle would remain. */
static bool has_directed_cycle(const struct values *values, const struct sequence *sequence)
{
    const size_t n = (size_t)sequence->vertices;
    struct vertex {
        uint32_t entering, first_edge;
    } *vertices = g_malloc0_n(n + 1, sizeof *vertices);
    struct edge {
        uint32_t to, next;
    } *edges = g_malloc0_n((size_t)sequence->index + 1, sizeof *edges);
    size_t at = sequence->start + 1;
    for (uint32_t e = 1; e <= sequence->index; e++, at = values_skip(values, sequence->item->body, at)) {
        struct vertex *from = &vertices[values->items[at]];
        edges[e] = (struct edge){(uint32_t)values->items[at + 1], from->first_edge};
        from->first_edge = e;
        vertices[edges[e].to].entering++;
    }

    uint32_t *removed = g_malloc0_n(n, sizeof *removed);
    size_t count = 0;
    for (uint32_t v = 1; v <= n; v++)
        if (vertices[v].entering == 0)
            removed[count++] = v;
    for (size_t i = 0; i < count; i++)
        for (uint32_t e = vertices[removed[i]].first_edge; e; e = edges[e].next)
            if (--vertices[edges[e].to].entering == 0)
                removed[count++] = edges[e].to;
    free(removed);
    free(edges);
    free(vertices);
    return count < n;
}

bool rules_end(struct walk *walk, struct sequence *sequence)
{
    const unsigned flags = sequence->item->flags;
    if ((flags & FLAG_CONNECTED) && sequence->parts > 1)
        return fail(walk->error, "the graph is not connected: it has %" PRId64 " parts", sequence->parts);
    if ((flags & FLAG_ACYCLIC) && (flags & FLAG_DIRECTED) && has_directed_cycle(walk->values, sequence))
        return fail(walk->error, "the graph has a cycle");
    return true;
}

void rules_release(struct sequence *sequence)
{
    set_free(&sequence->seen);
    free(sequence->leaders);
}
