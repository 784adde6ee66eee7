#include "harness/format/edit.h"

#include "harness/format/conditions.h"
#include "harness/format/letters.h"

#define NOWHERE SIZE_MAX

/* The elements from `from` up to `to` go. */
struct gap {
    int64_t from, to;
};

/* What happens to the innermost sequence. */
struct change {
    struct gap gap;
    const uint32_t *labels; /* if not NULL, from each old label to the new; both count from 1 */
};

struct editor {
    const struct values *original;
    size_t at;
    struct cut cut;
    int cut_name; /* the name of the dimension that is cut, while it is in scope */
    struct change change;
    size_t name_at[MAX_FORMAT_NAMES]; /* where each name's current value is stored */
    /* A graph learns how many edges survive only after their count has been walked. It leaves the
     * count here and fails, and the walk is run again. */
    size_t edge_count_at;
    int64_t edge_count;
};

static bool in_gap(struct gap gap, int64_t index)
{
    return gap.from <= index && index < gap.to;
}

/* Reads an item's own number as it was. */
static int64_t take(struct editor *editor, const struct item *item)
{
    if (editor->at == editor->cut.dimension)
        editor->cut_name = item->name;
    else if (item->name == editor->cut_name)
        editor->cut_name = NO_NAME;
    if (item->name != NO_NAME)
        editor->name_at[item->name] = editor->at;
    return editor->original->items[editor->at++];
}

/* For a position in a sequence that is cut: its element's new position, or else that of the next. */
static wide_int follow_element(const struct walk *walk, struct range range, int64_t position)
{
    const struct editor *editor = walk->state;
    const bool counts_from_zero = range.high == (wide_int)walk->names[editor->cut_name] - 1;
    const int64_t first_lost = editor->cut.from + (counts_from_zero ? 0 : 1);
    return position < first_lost ? position : MAX((wide_int)position - editor->cut.count, first_lost);
}

/* For a parent, which points at an earlier element: the element that is being walked is the one just past
 * the range. A lost parent gives way to the last element before the gap. */
static wide_int follow_parent(const struct walk *walk, struct range range, int64_t parent)
{
    const struct gap gap = ((const struct editor *)walk->state)->change.gap;
    const int64_t past_gap = walk->sequence->index - gap.from;
    const wide_int first_lost = (wide_int)range.high + 1 - past_gap;
    if (past_gap < 0 || parent < first_lost)
        return parent;
    return MAX((wide_int)parent - (gap.to - gap.from), first_lost - 1);
}

static wide_int follow(const struct walk *walk, const struct item *item, struct range range, int64_t old)
{
    const struct editor *editor = walk->state;
    if (!editor->cut.follow || item->is_dimension)
        return old;
    if (expression_mentions(item->high, editor->cut_name))
        return follow_element(walk, range, old);
    if (walk->sequence && expression_mentions(item->high, walk->sequence->item->sequence.index))
        return follow_parent(walk, range, old);
    return old;
}

static bool edit_number(struct walk *walk, const struct item *item, struct range range, int64_t *value)
{
    struct editor *editor = walk->state;
    const size_t at = editor->at;
    const int64_t old = take(editor, item);
    const bool is_relabelled =
        editor->change.labels &&
        (item_is_vertex(item) || item_has_shape(walk->sequence->item, SHAPE_PERMUTATION));
    if (at == editor->cut.dimension) {
        *value = old - editor->cut.count;
    } else if (at == editor->edge_count_at) {
        *value = editor->edge_count;
    } else if (is_relabelled) {
        const int64_t shift = 1 - item_first_label(walk->sequence->item);
        *value = editor->change.labels[old + shift] - shift;
    } else {
        *value = range_clamp(range, follow(walk, item, range, old));
        conditions_meet(walk->format, item, walk->names, range, value);
    }
    return true;
}

/* Reads the old length of a word or a sequence, and works out which part must go. Fails if it must grow. */
static bool find_gap(struct editor *editor, const struct item *item, struct range allowed, int64_t *old,
                     struct gap *gap)
{
    const bool is_cut = editor->at == editor->cut.dimension;
    *old = take(editor, item);
    const int64_t kept = range_clamp(allowed, is_cut ? *old - editor->cut.count : *old);
    const int64_t lost = *old - kept;
    int64_t from = kept;
    if (is_cut || expression_mentions(item->high, editor->cut_name)) {
        /* Each unit of the dimension may stand for several elements, as in a length of 2 * n. */
        const int64_t first_unit = item->kind == ITEM_WORD ? editor->cut.from_letter : editor->cut.from;
        from = MIN(first_unit * lost / editor->cut.count, kept);
    }
    *gap = (struct gap){from, from + lost};
    return lost >= 0;
}

static bool edit_word(struct walk *walk, const struct item *item, struct range length)
{
    struct editor *editor = walk->state;
    int64_t old;
    struct gap gap;
    if (!find_gap(editor, item, length, &old, &gap))
        return false;
    const size_t start = walk->values->count;
    for (int64_t i = 0; i < old; i++, editor->at++)
        if (!in_gap(gap, i))
            values_push(walk->values, editor->original->items[editor->at]);
    letters_repair(walk, item, walk->values->items + start, (int64_t)(walk->values->count - start));
    return true;
}

static bool keep_or_skip(struct walk *walk, struct sequence *sequence, bool keeps)
{
    struct editor *editor = walk->state;
    if (keeps)
        return walk_element(walk, sequence);
    editor->at = values_skip(editor->original, sequence->item->sequence.body, editor->at);
    return true;
}

/* Closes up the values that a permutation keeps. */
static uint32_t *rank_survivors(const struct editor *editor, const struct item *item, int64_t count,
                                struct gap gap)
{
    uint32_t *labels = g_new0(uint32_t, (size_t)count + 1);
    for (int64_t i = 0; i < count; i++) {
        const int64_t label = editor->original->items[editor->at + (size_t)i] + 1 - item_first_label(item);
        if (!in_gap(gap, i) && label >= 1 && label <= count)
            labels[label] = 1;
    }
    for (int64_t label = 1; label <= count; label++)
        labels[label] += labels[label - 1];
    return labels;
}

static bool cut_elements(struct walk *walk, struct sequence *sequence)
{
    struct editor *editor = walk->state;
    int64_t old;
    struct gap gap;
    if (!find_gap(editor, sequence->item, sequence->count, &old, &gap))
        return false;
    g_autofree uint32_t *labels = NULL;
    if (item_has_shape(sequence->item, SHAPE_PERMUTATION))
        labels = rank_survivors(editor, sequence->item, old, gap);
    editor->change = (struct change){.gap = gap, .labels = labels};
    for (int64_t i = 0; i < old; i++)
        if (!keep_or_skip(walk, sequence, !in_gap(gap, i)))
            return false;
    return true;
}

/* A graph as it was. */
struct old_graph {
    const struct item *item;
    int64_t vertices, edges;
};

/* Reads the ends of the edge at `at`, counting from 1. Fails if they are not among the vertices. */
static bool read_ends(const struct editor *editor, const struct old_graph *graph, size_t at, int32_t ends[2])
{
    for (size_t i = 0; i < 2; i++)
        ends[i] = (int32_t)(editor->original->items[at + i] + 1 - item_first_label(graph->item));
    return ends[0] <= graph->vertices && ends[1] <= graph->vertices;
}

/* Makes each vertex of the gap follow a neighbour. That keeps a tree a tree, and a graph connected. */
static void merge_lost_vertices(const struct editor *editor, const struct old_graph *graph, struct gap gap,
                                int32_t *leaders)
{
    size_t at = editor->at;
    int32_t ends[2];
    for (int64_t e = 0; e < graph->edges && read_ends(editor, graph, at, ends); e++) {
        const int32_t a = graph_root_of(leaders, ends[0]);
        const int32_t b = graph_root_of(leaders, ends[1]);
        if (a != b && in_gap(gap, a))
            leaders[a] = b;
        else if (a != b && in_gap(gap, b))
            leaders[b] = a;
        at = values_skip(editor->original, graph->item->sequence.body, at);
    }
}

/* The new label of each vertex; 0 if it is gone. */
static uint32_t *label_vertices(const struct editor *editor, const struct old_graph *graph)
{
    const struct gap gap = {editor->cut.from + 1, editor->cut.from + 1 + editor->cut.count};
    int32_t *leaders = g_new0(int32_t, (size_t)graph->vertices + 1);
    if (editor->cut.follow || item_has_shape(graph->item, SHAPE_TREE))
        merge_lost_vertices(editor, graph, gap, leaders);
    uint32_t *labels = g_new0(uint32_t, (size_t)graph->vertices + 1);
    for (int32_t vertex = 1; vertex <= graph->vertices; vertex++) {
        const int64_t root = graph_root_of(leaders, vertex);
        if (root < gap.from)
            labels[vertex] = (uint32_t)root;
        else if (root >= gap.to)
            labels[vertex] = (uint32_t)(root - editor->cut.count);
    }
    g_free(leaders);
    return labels;
}

static bool edge_survives(const struct editor *editor, const struct old_graph *graph, struct set *seen)
{
    const unsigned flags = graph->item->sequence.flags;
    int32_t ends[2];
    if (!read_ends(editor, graph, editor->at, ends))
        return false;
    const uint32_t from = editor->change.labels[ends[0]];
    const uint32_t to = editor->change.labels[ends[1]];
    const bool has_collapsed = from == to && ends[0] != ends[1];
    if (from == 0 || to == 0 || has_collapsed)
        return false;
    return (flags & GRAPH_MULTI) || set_add(seen, graph_edge_key(flags, from, to));
}

static bool cut_vertices(struct walk *walk, struct sequence *sequence)
{
    struct editor *editor = walk->state;
    const struct item *item = sequence->item;
    const struct old_graph graph = {.item = item,
                                    .vertices = sequence->vertices + editor->cut.count,
                                    .edges = editor->original->items[editor->at++]};
    g_autofree uint32_t *labels = label_vertices(editor, &graph);
    editor->change = (struct change){.labels = labels};
    struct set seen = {0};
    bool ok = true;
    for (int64_t e = 0; e < graph.edges && ok; e++) {
        const bool has_room = sequence->index < sequence->count.low;
        ok = keep_or_skip(walk, sequence, has_room && edge_survives(editor, &graph, &seen));
    }
    set_free(&seen);
    if (ok && sequence->index < sequence->count.low && item->low->operation == OP_NAME) {
        editor->edge_count_at = editor->name_at[item->low->name];
        editor->edge_count = sequence->index;
    }
    return ok;
}

static bool edit_sequence(struct walk *walk, struct sequence *sequence)
{
    struct editor *editor = walk->state;
    const struct change outer = editor->change;
    const bool loses_vertices = expression_mentions(sequence->item->sequence.vertices, editor->cut_name);
    const bool ok = loses_vertices ? cut_vertices(walk, sequence) : cut_elements(walk, sequence);
    editor->change = outer;
    return ok;
}

static bool edit_either(struct walk *walk, const struct item *item)
{
    struct editor *editor = walk->state;
    return walk_branch(walk, item, (size_t)editor->original->items[editor->at++]);
}

static bool edit(struct walk *walk)
{
    struct editor *editor = walk->state;
    editor->at = 0;
    editor->cut_name = NO_NAME;
    return walk_format(walk);
}

bool format_cut(const struct format *format, const struct values *original, struct cut cut,
                struct values *result)
{
    static const struct source source = {
        .number = edit_number, .word = edit_word, .sequence = edit_sequence, .either = edit_either};
    struct editor editor = {.original = original, .cut = cut, .edge_count_at = NOWHERE};
    struct error ignored = {""};
    struct walk walk = {
        .format = format, .source = &source, .state = &editor, .values = result, .error = &ignored};
    if (edit(&walk))
        return true;
    return editor.edge_count_at != NOWHERE && edit(&walk);
}

bool format_refit(const struct format *format, const struct values *changed, struct values *result)
{
    return format_cut(format, changed, (struct cut){.dimension = NOWHERE}, result);
}
