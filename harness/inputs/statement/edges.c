#include "harness/inputs/statement/edges.h"

#include "harness/inputs/statement/term.h"

struct edge_rows {
    struct part *from, *to;
    const char *vertices;
    bool is_from_zero;
    bool is_ordered, is_strict; /* from <= to; from < to */
};

static bool read_ends(struct part *from, struct part *to, struct edge_rows *rows)
{
    if (from->type != FIELD_INT || to->type != FIELD_INT || !from->low || !from->high || !to->low ||
        !to->high)
        return false;
    const char *low = pattern_replace("^max\\([01], (.*)\\)$", to->low, "\\1");
    *rows = (struct edge_rows){.from = from, .to = to, .is_from_zero = from->low == draft_number(0)};
    rows->is_strict = low == expression_plus(from->name, 1);
    rows->is_ordered = rows->is_strict || low == from->name;
    rows->vertices = expression_plus(to->high, rows->is_from_zero);
    return (rows->is_from_zero || from->low == draft_number(1)) &&
           (rows->is_ordered || to->low == from->low) &&
           (from->high == to->high || (rows->is_strict && from->high == expression_plus(to->high, -1))) &&
           from->flags->len == 0 && to->flags->len == 0;
}

/* The number of vertices must come from the input: two weights may share a bound too. */
static bool find_ends(const struct part *repeat, struct edge_rows *rows)
{
    if (repeat->kind != PART_REPEAT || repeat->parts->len != 1 ||
        part_at(repeat->parts, 0)->kind != PART_LINE)
        return false;
    const GPtrArray *fields = part_at(repeat->parts, 0)->parts;
    for (size_t i = 0; i + 1 < fields->len; i++)
        if (read_ends(part_at(fields, i), part_at(fields, i + 1), rows) &&
            pattern_finds("\\b[A-Za-z]", rows->vertices))
            return true;
    return false;
}

bool edges_exist(struct part *draft)
{
    g_autoptr(GPtrArray) parts = draft_parts(draft);
    struct edge_rows rows;
    for (size_t i = 0; i < parts->len; i++)
        if (find_ends(part_at(parts, i), &rows))
            return true;
    return false;
}

/* Each of the vertices 2 to N has a parent that comes before it. */
static bool is_list_of_parents(const struct part *field)
{
    const struct part *sequence = field->kind == PART_FIELD ? part_sequence(field) : NULL;
    return sequence && sequence->index && field->high == sequence->index && field->low == draft_number(1) &&
           g_str_has_suffix(sequence->low, " - 1");
}

bool edges_mark(struct part *draft, const char *mark)
{
    const bool is_tree = g_str_equal(mark, "tree");
    g_autoptr(GPtrArray) parts = draft_parts(draft);
    bool is_marked = false;
    for (size_t i = 0; i < parts->len && (is_tree || !is_marked); i++) {
        struct part *part = part_at(parts, i);
        struct edge_rows rows;
        if (find_ends(part, &rows) && (!is_tree || part->low == expression_plus(rows.vertices, -1))) {
            part_add_flag(part, mark);
            is_marked = true;
        }
        is_marked |= is_tree && is_list_of_parents(part);
    }
    return is_marked;
}

bool edges_make_distinct(const struct part *from, const struct part *to)
{
    struct part *repeat = from->parent->parent;
    struct edge_rows rows;
    if (!find_ends(repeat, &rows) || rows.from != from || rows.to != to)
        return false;
    part_add_flag(repeat, "distinct_ends");
    return true;
}

static bool take_flag(struct part *repeat, const char *flag)
{
    const bool is_there = part_has_flag(repeat, flag);
    part_remove_flag(repeat, flag);
    return is_there;
}

static bool take_rule_against_loops(const struct edge_rows *rows)
{
    const GPtrArray *members = rows->from->parent->parts;
    bool is_there = false;
    for (size_t i = members->len; i-- > 0;) {
        const char *rule = part_at(members, i)->text;
        if (rule == draft_text("require(%s != %s)", rows->from->name, rows->to->name) ||
            rule == draft_text("require(%s != %s)", rows->to->name, rows->from->name)) {
            part_remove(part_at(members, i));
            is_there = true;
        }
    }
    return is_there;
}

static void add_flag_if(struct part *repeat, const char *flag, bool is_wanted)
{
    if (is_wanted)
        part_add_flag(repeat, flag);
}

/* Pairs that are only said to be distinct may come both ways round. A directed graph that is said to be
 * connected is likely to be so strongly, which no flag says. */
static bool settle_flags(struct part *repeat, const struct edge_rows *rows, bool is_directed)
{
    const bool is_undirected = take_flag(repeat, "undirected");
    const bool is_simple = take_flag(repeat, "simple");
    const bool is_connected = part_has_flag(repeat, "connected");
    const int lacks_loops =
        take_flag(repeat, "no_loops") + take_rule_against_loops(rows) + rows->is_strict + is_simple;
    const int are_distinct = take_flag(repeat, "distinct") + take_flag(repeat, "distinct_ends");
    const int lacks_parallel = take_flag(repeat, "no_parallel") + is_simple;
    take_flag(repeat, "graph");
    is_directed &= !is_undirected;
    if (take_flag(repeat, "tree") ||
        (is_connected && !is_directed && repeat->low == expression_plus(rows->vertices, -1))) {
        repeat->form = AS_TREE;
        take_flag(repeat, "connected");
        take_flag(repeat, "acyclic");
        return true;
    }
    repeat->form = AS_GRAPH;
    const bool is_acyclic = part_has_flag(repeat, "acyclic");
    add_flag_if(repeat, "directed",
                is_directed ||
                    (are_distinct && !lacks_parallel && !is_undirected && !rows->is_ordered && !is_acyclic));
    add_flag_if(repeat, "loops", !lacks_loops && !is_acyclic);
    add_flag_if(repeat, "parallel", !lacks_parallel && !are_distinct && !is_acyclic);
    return !(is_directed && is_connected);
}

/* Cells of a vast board are pairs too, but a graph's vertices take room. */
static bool has_vast_range(const struct edge_rows *rows)
{
    enum { MOST_VERTICES = 10 * 1000 * 1000 };
    g_autoptr(GPtrArray) fields = part_fields_in_sight(rows->from);
    int64_t most = 0;
    for (size_t i = 0; i < fields->len; i++)
        if (part_at(fields, i)->name == rows->vertices && part_at(fields, i)->high)
            expression_number(part_at(fields, i)->high, &most);
    return most > MOST_VERTICES;
}

bool edges_settle(struct part *repeat, bool is_directed)
{
    struct edge_rows rows;
    if (repeat->flags->len == 0 || part_has_flag(repeat, "no_three_in_line") ||
        part_has_flag(repeat, "convex") || repeat->index || !find_ends(repeat, &rows) ||
        has_vast_range(&rows))
        return true;
    if (!settle_flags(repeat, &rows, is_directed))
        return false;
    add_flag_if(repeat, "ordered", rows.is_ordered);
    add_flag_if(repeat, "zero_based", rows.is_from_zero);
    repeat->vertices = rows.vertices;
    rows.from->is_end = true;
    rows.to->is_end = true;
    return true;
}
