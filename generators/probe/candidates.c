#include "generators/probe/candidates.h"

enum { NO_OTHER = 0, MOST_COMPARED = 8, FEW_LETTERS = 8 };

struct candidates {
    GArray *rules;
    GPtrArray *parts;
};

static size_t place_of(const struct candidates *candidates, const struct part *part)
{
    unsigned place = 0;
    g_ptr_array_find(candidates->parts, part, &place);
    return place;
}

/* One rule like this for each of the texts, which commas keep apart. */
static void add_each(struct candidates *candidates, struct draft_rule rule, const char *texts)
{
    g_auto(GStrv) each = g_strsplit(texts, ",", 0);
    for (char **text = each; *text; text++) {
        rule.text = g_intern_string(*text);
        g_array_append_val(candidates->rules, rule);
    }
}

static void add_flags(struct candidates *candidates, const struct part *part, const char *flags)
{
    add_each(candidates, (struct draft_rule){RULE_FLAG, .part = place_of(candidates, part)}, flags);
}

static bool is_alone(const struct part *part)
{
    return part->parent->parts->len == 1;
}

/* The repeat whose only line the field is on, or NULL. */
static struct part *rows_of(const struct part *field)
{
    const struct part *line = field->parent;
    return line->kind == PART_LINE && line->parent->kind == PART_REPEAT && is_alone(line) ? line->parent
                                                                                          : NULL;
}

static void add_word_rules(struct candidates *candidates, const struct part *word)
{
    const bool is_grid = rows_of(word) && is_alone(word) && part_is_counted(word);
    const struct part *holder = is_grid ? rows_of(word) : word;
    if (!is_grid)
        add_flags(candidates, word, "balanced,distinct,adjacent_differ");
    for (const char *letter = word->text; *letter && strlen(word->text) <= FEW_LETTERS; letter++)
        if (!strchr(",\"\\-", *letter))
            add_flags(candidates, holder, draft_text("once(\"%c\"),at_least(\"%c\")", *letter, *letter));
}

/* With the numbers of its own row; or in no row, with those before it. */
static void add_comparisons(struct candidates *candidates, const struct part *field)
{
    g_autoptr(GPtrArray) others = part_fields_in_sight(field);
    struct draft_rule rule = {RULE_CONDITION, .part = place_of(candidates, field), .other = NO_OTHER};
    if (!rows_of(field) && field->parent->kind == PART_LINE)
        add_each(candidates, rule, "% 2 == 0,% 2 == 1");
    for (size_t i = others->len - MIN(others->len, MOST_COMPARED); i < others->len; i++) {
        const struct part *other = part_at(others, i);
        rule.other = place_of(candidates, other);
        if (other->type == FIELD_INT && part_sequence(other) == part_sequence(field))
            add_each(candidates, rule, "<,>,<=,>=,!=");
    }
}

static void add_number_rules(struct candidates *candidates, const struct part *field)
{
    const bool is_whole_array = field->parent->kind == PART_ARRAY && is_alone(field);
    if (part_sequence(field))
        add_flags(candidates, is_whole_array ? field->parent : field, "sorted,descending,distinct");
    if (field->type == FIELD_INT) {
        add_flags(candidates, field, "prime");
        add_comparisons(candidates, field);
    }
}

static bool may_hold_edges(const struct part *repeat)
{
    const struct part *line = part_at(repeat->parts, 0);
    return part_is_counted(repeat) && is_alone(line) && line->kind == PART_LINE && line->parts->len >= 2 &&
           part_at(line->parts, 0)->type == FIELD_INT && part_at(line->parts, 1)->type == FIELD_INT;
}

/* The first two numbers of a row may be the ends of an edge. Any number in sight may count the vertices, and
 * the first is likeliest to. */
static void add_edge_rules(struct candidates *candidates, const struct part *repeat)
{
    struct draft_rule rule = {RULE_EDGE_FLAG, .part = place_of(candidates, repeat)};
    add_each(candidates, rule, "ordered,acyclic,connected,-directed,-parallel,-loops");
    g_autoptr(GPtrArray) fields = part_fields_in_sight(repeat);
    for (size_t i = fields->len; i-- > 0;) {
        const struct part *vertices = part_at(fields, i);
        rule.other = place_of(candidates, vertices);
        rule.kind = RULE_GRAPH;
        if (vertices->type == FIELD_INT)
            add_each(candidates, rule, "zero_based,");
        rule.kind = RULE_TREE;
        if (vertices->name && repeat->low == draft_text("%s - 1", vertices->name))
            add_each(candidates, rule, "zero_based,");
    }
}

GArray *candidates_for(struct part *draft)
{
    g_autoptr(GPtrArray) parts = draft_parts(draft);
    struct candidates candidates = {g_array_new(FALSE, FALSE, sizeof(struct draft_rule)), parts};
    for (size_t i = 0; i < parts->len; i++) {
        const struct part *part = part_at(parts, i);
        if (part->type == FIELD_INT || part->type == FIELD_REAL)
            add_number_rules(&candidates, part);
        else if (part->type == FIELD_STRING && !part->initials)
            add_word_rules(&candidates, part);
        else if (part->kind == PART_REPEAT)
            add_flags(&candidates, part, "convex,no_three_in_line,symmetric,zero_diagonal,distinct");
    }
    for (size_t i = 0; i < parts->len; i++)
        if (part_at(parts, i)->kind == PART_REPEAT && may_hold_edges(part_at(parts, i)))
            add_edge_rules(&candidates, part_at(parts, i));
    return candidates.rules;
}

/* A graph starts with no rule but its range. */
static bool make_edges(struct part *repeat, struct part *vertices, const struct draft_rule *rule)
{
    if (repeat->form != AS_PLAIN)
        return false;
    repeat->form = rule->kind == RULE_TREE ? AS_TREE : AS_GRAPH;
    repeat->vertices = part_name(vertices);
    const GPtrArray *row = part_at(repeat->parts, 0)->parts;
    part_at(row, 0)->is_end = part_at(row, 1)->is_end = true;
    if (*rule->text)
        part_add_flag(repeat, rule->text);
    if (rule->kind == RULE_GRAPH)
        words_split(repeat->flags, "directed loops parallel");
    return true;
}

static bool flag_edges(struct part *repeat, const char *flag)
{
    if (g_str_equal(flag, "acyclic"))
        part_add_flag(repeat, "directed");
    if (*flag == '-')
        part_remove_flag(repeat, flag + 1);
    else
        part_add_flag(repeat, flag);
    return repeat->form != AS_PLAIN;
}

static bool apply(const struct draft_rule *rule, const GPtrArray *parts)
{
    struct part *part = part_at(parts, rule->part);
    switch (rule->kind) {
    case RULE_FLAG:
        part_add_flag(part, rule->text);
        return !part->is_end;
    case RULE_CONDITION: {
        const char *other = rule->other == NO_OTHER ? NULL : part_name(part_at(parts, rule->other));
        part_add_rule_after(part, other ? draft_text("require(%s %s %s)", other, rule->text, part_name(part))
                                        : draft_text("require(%s %s)", part_name(part), rule->text));
        return true;
    }
    case RULE_EDGE_FLAG:
        return flag_edges(part, rule->text);
    default:
        return make_edges(part, part_at(parts, rule->other), rule);
    }
}

struct part *draft_with_rules(const struct part *draft, const GArray *rules)
{
    g_autoptr(owned_draft) copy = draft_copy(draft);
    g_autoptr(GPtrArray) parts = draft_parts(copy);
    for (size_t i = rules->len; i-- > 0;) {
        const struct draft_rule *rule = &g_array_index(rules, struct draft_rule, i);
        if (rule->is_on && !apply(rule, parts))
            return NULL;
    }
    return g_steal_pointer(&copy);
}
