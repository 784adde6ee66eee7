#include "harness/format/edit.h"

#include "harness/format/rules.h"

#define NOWHERE SIZE_MAX

struct editor {
    struct walk walk;
    const struct values *original;
    size_t at;
    struct cut cut;
    int cut_name;                     /* the name of the dimension that is cut, while it is in scope */
    const struct item *relabelled;    /* the permutation or graph that `labels` is for */
    const uint32_t *labels;           /* from old label to new */
    size_t name_at[MAX_FORMAT_NAMES]; /* where each name's current value is stored */
    /* A graph learns how many edges survive only after their count has been walked. It leaves the
     * count here and fails, and the walk is run again. */
    size_t edge_count_at;
    int64_t edge_count;
};

/* The elements from `from` up to `to` go. */
struct gap {
    int64_t from, to;
};

static struct editor *editor_of(struct walk *walk)
{
    return (struct editor *)walk;
}

/* Reads an item's own number as it was, and says whether it is the one to cut. */
static int64_t take(struct editor *editor, const struct item *item, bool *is_cut)
{
    *is_cut = editor->at == editor->cut.dimension;
    if (*is_cut)
        editor->cut_name = item->name;
    else if (item->name == editor->cut_name)
        editor->cut_name = NO_NAME;
    if (item->name != NO_NAME)
        editor->name_at[item->name] = editor->at;
    return editor->original->items[editor->at++];
}

static wide_int follow_element(const struct editor *editor, struct range range, int64_t index)
{
    const bool counts_from_zero = range.high == editor->walk.names[editor->cut_name] - 1;
    const int64_t first = editor->cut.from + !counts_from_zero;
    return index < first ? index : MAX(index - editor->cut.count, first);
}

static bool edit_number(struct walk *walk, const struct item *item, struct range range, int64_t *value)
{
    struct editor *editor = editor_of(walk);
    const bool is_edge_count = editor->at == editor->edge_count_at;
    const struct item *owner = walk->sequence ? walk->sequence->item : NULL;
    bool is_cut;
    const int64_t old = take(editor, item, &is_cut);
    if (is_cut)
        *value = old - editor->cut.count;
    else if (is_edge_count)
        *value = editor->edge_count;
    else if (owner && owner == editor->relabelled && (item->is_vertex || owner->shape == SHAPE_PERMUTATION))
        *value = editor->labels[old];
    else if (editor->cut.follow && !item->is_dimension && expression_mentions(item->high, editor->cut_name))
        *value = range_clamp(range, follow_element(editor, range, old));
    else
        *value = range_clamp(range, old);
    return true;
}

/* Reads the old length of a word or a sequence, and works out which part must go. */
static bool find_gap(struct editor *editor, const struct item *item, struct range allowed, int64_t *old,
                     struct gap *gap)
{
    bool is_cut;
    *old = take(editor, item, &is_cut);
    const int64_t kept = range_clamp(allowed, *old - (is_cut ? editor->cut.count : 0));
    const int64_t lost = *old - kept;
    int64_t from = kept;
    if (is_cut || expression_mentions(item->high, editor->cut_name)) {
        const int64_t unit = item->kind == ITEM_WORD ? editor->cut.from_letter : editor->cut.from;
        from = MIN(unit * lost / editor->cut.count, kept);
    }
    *gap = (struct gap){from, from + lost};
    return lost >= 0;
}

static bool in_gap(struct gap gap, int64_t index)
{
    return gap.from <= index && index < gap.to;
}

static bool edit_word(struct walk *walk, const struct item *item, struct range length)
{
    struct editor *editor = editor_of(walk);
    int64_t old;
    struct gap gap;
    if (!find_gap(editor, item, length, &old, &gap))
        return false;
    for (int64_t i = 0; i < old; i++, editor->at++)
        if (!in_gap(gap, i))
            values_push(walk->values, editor->original->items[editor->at]);
    return true;
}

static bool pass_element(struct editor *editor, struct sequence *sequence, bool keep)
{
    if (keep)
        return walk_element(&editor->walk, sequence);
    editor->at = values_skip(editor->original, sequence->item->body, editor->at);
    return true;
}

/* Closes up the values that a permutation keeps. */
static uint32_t *rank_survivors(const int64_t *values, int64_t count, struct gap gap)
{
    uint32_t *labels = g_malloc0_n((size_t)count + 1, sizeof *labels);
    for (int64_t i = 0; i < count; i++)
        if (!in_gap(gap, i) && values[i] >= 1 && values[i] <= count)
            labels[values[i]] = 1;
    for (int64_t value = 1; value <= count; value++)
        labels[value] += labels[value - 1];
    return labels;
}

/* The new label of each vertex; 0 if it is gone. Merging keeps a tree a tree, and a graph connected. */
static uint32_t *label_vertices(const struct editor *editor, const struct item *item, int64_t vertices,
                                int64_t edges)
{
    const struct gap gap = {editor->cut.from + 1, editor->cut.from + 1 + editor->cut.count};
    int32_t *leaders = g_malloc0_n((size_t)vertices + 1, sizeof *leaders);
    const int64_t *const old = editor->original->items;
    size_t at = editor->at;
    for (int64_t e = 0; e < edges && (editor->cut.follow || item->shape == SHAPE_TREE); e++) {
        if (old[at] > vertices || old[at + 1] > vertices)
            break;
        const int32_t a = rules_root_of(leaders, (int32_t)old[at]);
        const int32_t b = rules_root_of(leaders, (int32_t)old[at + 1]);
        if (a != b && in_gap(gap, a))
            leaders[a] = b;
        else if (a != b && in_gap(gap, b))
            leaders[b] = a;
        at = values_skip(editor->original, item->body, at);
    }
    uint32_t *labels = g_malloc0_n((size_t)vertices + 1, sizeof *labels);
    for (int32_t vertex = 1; vertex <= vertices; vertex++) {
        const int64_t root = rules_root_of(leaders, vertex);
        labels[vertex] = (uint32_t)(root < gap.from ? root : root < gap.to ? 0 : root - editor->cut.count);
    }
    free(leaders);
    return labels;
}

static bool edge_survives(const struct editor *editor, unsigned flags, int64_t vertices, struct set *seen)
{
    const int64_t *ends = editor->original->items + editor->at;
    if (ends[0] > vertices || ends[1] > vertices)
        return false;
    const uint32_t from = editor->labels[ends[0]];
    const uint32_t to = editor->labels[ends[1]];
    return from && to && (from != to || ends[0] == ends[1]) &&
           ((flags & FLAG_MULTI) || set_add(seen, rules_edge_key(flags, from, to)));
}

static bool cut_vertices(struct editor *editor, struct sequence *sequence)
{
    const struct item *item = sequence->item;
    const int64_t edges = editor->original->items[editor->at++];
    const int64_t vertices = sequence->vertices + editor->cut.count;
    uint32_t *labels = label_vertices(editor, item, vertices, edges);
    editor->labels = labels;
    editor->relabelled = item;
    struct set seen = {0};
    bool ok = true;
    for (int64_t e = 0; e < edges && ok; e++)
        ok = pass_element(editor, sequence,
                          sequence->index < sequence->count.low &&
                              edge_survives(editor, item->flags, vertices, &seen));
    if (ok && sequence->index < sequence->count.low && item->low->operation == OP_NAME) {
        editor->edge_count_at = editor->name_at[item->low->name];
        editor->edge_count = sequence->index;
    }
    editor->relabelled = NULL;
    set_free(&seen);
    free(labels);
    return ok;
}

static bool edit_sequence(struct walk *walk, struct sequence *sequence)
{
    struct editor *editor = editor_of(walk);
    const struct item *item = sequence->item;
    if (expression_mentions(item->vertices, editor->cut_name))
        return cut_vertices(editor, sequence);
    int64_t old;
    struct gap gap;
    if (!find_gap(editor, item, sequence->count, &old, &gap))
        return false;
    uint32_t *labels = NULL;
    if (item->shape == SHAPE_PERMUTATION) {
        editor->labels = labels = rank_survivors(editor->original->items + editor->at, old, gap);
        editor->relabelled = item;
    }
    bool ok = true;
    for (int64_t i = 0; i < old && ok; i++)
        ok = pass_element(editor, sequence, !in_gap(gap, i));
    if (labels)
        editor->relabelled = NULL;
    free(labels);
    return ok;
}

static bool edit_either(struct walk *walk, const struct item *item)
{
    struct editor *editor = editor_of(walk);
    return walk_branch(walk, item, (size_t)editor->original->items[editor->at++]);
}

bool format_cut(const struct format *format, const struct values *original, struct cut cut,
                struct values *result)
{
    static const struct source source = {edit_number, edit_word, edit_sequence, edit_either, NULL};
    struct editor editor = {.original = original, .cut = cut, .edge_count_at = NOWHERE};
    struct error ignored = {""};
    for (int round = 0; round == 0 || (round == 1 && editor.edge_count_at != NOWHERE); round++) {
        editor.at = 0;
        editor.cut_name = NO_NAME;
        if (walk_format(&editor.walk, format, &source, result, &ignored))
            return true;
    }
    return false;
}

bool format_refit(const struct format *format, const struct values *changed, struct values *result)
{
    return format_cut(format, changed, (struct cut){.dimension = NOWHERE}, result);
}
