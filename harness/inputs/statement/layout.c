#include "harness/inputs/statement/layout.h"

#include "harness/inputs/statement/term.h"

enum { MOST_LINES = 100, MOST_ITEMS = 100 };

/* Each line is a list with commas, or "..." alone. An empty one ends a block. */
struct layout_reader {
    GPtrArray *lines;
    size_t next_block;
};

static bool add_block(struct layout_reader *reader, struct part *holder);

static bool is_dots(const char *line)
{
    return g_str_equal(line, "...");
}

/* Items */

static struct part *draft_of(struct part *part)
{
    return part->parent ? draft_of(part->parent) : part;
}

bool layout_count(struct part *sequence, const char *span)
{
    struct capture found;
    struct term_context context = {.scope = {.draft = draft_of(sequence), .branch = sequence}};
    struct term last;
    if (!pattern_find("^(\\d)~(.*)$", span, &found) || !term_read(&context, found.group[2], 0, &last))
        return false;
    while (!term_is_known_at(&last, sequence))
        if (last.reading + 1 == last.readings ||
            !term_read(&context, found.group[2], last.reading + 1, &last))
            return false;
    part_set_count(sequence, expression_plus(last.text, 1 - g_ascii_digit_value(*span)));
    return true;
}

/* x[1] is x1, and A[1~N] is A. */
static const char *name_for(const struct part *field)
{
    const char *name = pattern_replace("\\d+~(?:[^][,]|\\[[^]]*\\])*|[^A-Za-z0-9']", field->label, "");
    name = pattern_replace("'", name, "_prime");
    g_autoptr(GPtrArray) others = part_fields_in_sight(field);
    for (size_t i = 0; i < others->len; i++)
        if (part_at(others, i)->name == name)
            name = draft_text("%s_", name);
    return name;
}

bool layout_add_item(struct part *line, const char *item, const char *label)
{
    struct capture found;
    if (pattern_find("^(?|(-?\\d+)|`(.+)`)$", item, &found)) {
        part_add(line, PART_LITERAL)->text = found.group[1];
        return true;
    }
    struct symbol symbol;
    if (!symbol_parse(label, &symbol) || !symbol_parse(item, &symbol) || line->parts->len >= MOST_ITEMS)
        return false;
    struct part *holder = line;
    for (size_t i = 0; i < symbol.count; i++) {
        if (!subscript_is_span(symbol.subscripts[i]))
            continue;
        holder = part_add(holder, PART_ARRAY);
        if (holder->parent != line || !layout_count(holder, symbol.subscripts[i]))
            return false;
    }
    struct part *field = part_add(holder, PART_FIELD);
    field->label = label;
    field->name = name_for(field);
    return true;
}

static bool add_line(struct part *holder, const char *list)
{
    struct part *line = part_add(holder, PART_LINE);
    g_autoptr(GPtrArray) items = notation_list(list);
    for (size_t i = 0; i < items->len; i++)
        if (!layout_add_item(line, string_at(items, i), string_at(items, i)))
            return false;
    return true;
}

/* Rows */

static const char *shape_of(const char *line)
{
    return pattern_replace("\\[" SUBSCRIPT "\\]", line, "[]");
}

/* Of two items, the subscripts in which they differ, as a span; or NULL. */
static const char *span_between(const char *first, const char *last, struct symbol *symbol, int *place)
{
    struct symbol other;
    if (!symbol_parse(first, symbol) || !symbol_parse(last, &other))
        return NULL;
    *place = symbol_difference(symbol, &other);
    for (size_t i = 0; i < symbol->count && *place >= 0; i++)
        if ((int)i != *place && symbol->subscripts[i] != other.subscripts[i])
            symbol->subscripts[i] = pattern_replace("\\[.*?\\]", symbol->subscripts[i], "");
    return *place < 0 ? NULL : draft_text("%s~%s", symbol->subscripts[*place], other.subscripts[*place]);
}

static const char *span_of_rows(const char *first, const char *last)
{
    g_autoptr(GPtrArray) firsts = notation_list(first);
    g_autoptr(GPtrArray) lasts = notation_list(last);
    struct symbol symbol;
    int place;
    if (shape_of(first) != shape_of(last) || firsts->len == 0)
        return NULL;
    return span_between(string_at(firsts, 0), string_at(lasts, 0), &symbol, &place);
}

static bool are_neighbours(const char *line, const char *next)
{
    const char *span = span_of_rows(line, next);
    struct capture found;
    if (span && pattern_find("^(\\d{1,3})~(\\d{1,3})$", span, &found))
        return expression_plus(found.group[1], 1) == found.group[2];
    return span && pattern_finds("^(.*)-1~\\1$", span);
}

static bool add_row(struct part *repeat, const char *span, const char *first, const char *last)
{
    struct part *line = part_add(repeat, PART_LINE);
    g_autoptr(GPtrArray) firsts = notation_list(first);
    g_autoptr(GPtrArray) lasts = notation_list(last);
    for (size_t i = 0; i < firsts->len; i++) {
        struct symbol symbol;
        int place;
        if (i >= lasts->len ||
            span_between(string_at(firsts, i), string_at(lasts, i), &symbol, &place) != span)
            return false;
        const char *item = symbol_spell(&symbol);
        symbol.subscripts[place] = span;
        if (!layout_add_item(line, item, symbol_spell(&symbol)))
            return false;
    }
    return true;
}

/* Each kind is a line that begins with its type. */
static bool add_queries(struct layout_reader *reader, struct part *repeat)
{
    struct part *either = part_add(repeat, PART_EITHER);
    for (; reader->next_block < reader->lines->len; reader->next_block++) {
        const char *line = string_at(reader->lines, reader->next_block);
        if (*line && (!strchr("0123456789`", *line) || !add_line(part_add(either, PART_BLOCK), line)))
            return false;
    }
    return either->parts->len > 1;
}

static bool add_shown_later(struct layout_reader *reader, struct part *repeat)
{
    if (reader->next_block >= reader->lines->len)
        return false;
    const bool is_typed = strchr("0123456789`", *string_at(reader->lines, reader->next_block));
    return is_typed ? add_queries(reader, repeat) : add_block(reader, repeat);
}

/* The rows around the dots. One element has `height` lines; the first begins at `first`, the last at `last`.
 */
struct dotted_rows {
    size_t first, last, height;
};

static bool find_rows(const GPtrArray *lines, size_t start, size_t dots, size_t end, struct dotted_rows *rows)
{
    size_t height = 1;
    for (;; height++) {
        if (dots < start + height || dots + height >= end)
            return false;
        if (shape_of(string_at(lines, dots - height)) == shape_of(string_at(lines, dots + 1)))
            break;
    }
    *rows = (struct dotted_rows){dots - height, dots + 1, height};
    while (rows->first >= start + height &&
           are_neighbours(string_at(lines, rows->first - height), string_at(lines, rows->first)))
        rows->first -= height;
    while (rows->last + 2 * height <= end &&
           are_neighbours(string_at(lines, rows->last), string_at(lines, rows->last + height)))
        rows->last += height;
    return true;
}

static bool add_rows(struct layout_reader *reader, struct part *holder, struct dotted_rows rows)
{
    const GPtrArray *lines = reader->lines;
    const char *span = span_of_rows(string_at(lines, rows.first), string_at(lines, rows.last));
    struct part *repeat = part_add(holder, PART_REPEAT);
    if (!span || !layout_count(repeat, span))
        return false;
    if (pattern_finds("(?i)^(query|(test ?)?case|test|event|operation)\\[\\w+\\]$",
                      string_at(lines, rows.first)))
        return add_shown_later(reader, repeat);
    for (size_t i = 0; i < rows.height; i++)
        if (!add_row(repeat, span, string_at(lines, rows.first + i), string_at(lines, rows.last + i)))
            return false;
    return true;
}

static bool add_block(struct layout_reader *reader, struct part *holder)
{
    const GPtrArray *lines = reader->lines;
    size_t at = reader->next_block;
    size_t end = at;
    while (end < lines->len && *string_at(lines, end))
        end++;
    reader->next_block = end + 1;
    while (at < end) {
        size_t dots = at;
        while (dots < end && !is_dots(string_at(lines, dots)))
            dots++;
        struct dotted_rows rows = {.first = end, .last = end};
        if (dots < end && !find_rows(lines, at, dots, end, &rows))
            return false;
        for (; at < rows.first; at++)
            if (!add_line(holder, string_at(lines, at)))
                return false;
        if (dots < end && !add_rows(reader, holder, rows))
            return false;
        at = rows.last + rows.height;
    }
    return true;
}

/* Lines */

/* Where a matrix begins with a_{11}, its subscripts have no commas. */
static const char *list_items(const char *quote, bool lacks_commas)
{
    static const struct rewrite rules[] = {
        {"^[.: ]+$", "..."}, {"\\.\\.\\.", ",...,"}, {"(?<=\\])(?=[A-Za-z])| |(`[^`]+`)", ",\\1,"},
        {",+", ","},         {"^,|,$", ""},
    };
    const char *line = notation_from_tex(pattern_replace("^>|[$]", quote, " "));
    if (lacks_commas)
        line = pattern_replace("\\[(\\w)(\\w(?:\\[\\w\\])?)\\]", line, "[\\1,\\2]");
    return notation_collapse(pattern_rewrite(line, rules, COUNT(rules)));
}

static void add_list(GPtrArray *lines, const char *line)
{
    const char *previous = lines->len > 0 ? string_at(lines, lines->len - 1) : "";
    if (!(is_dots(line) || !*line) || !g_str_equal(line, previous))
        strings_add(lines, line);
}

static GPtrArray *lines_shown(const GPtrArray *input)
{
    const bool lacks_commas = pattern_finds("(\\w)_\\{11\\}", strings_join(input, "\n")) &&
                              !pattern_finds("(\\w)_\\{10\\}", strings_join(input, "\n"));
    GPtrArray *lines = g_ptr_array_new();
    for (size_t i = 0; i < input->len; i++) {
        const char *sentence = string_at(input, i);
        const char *line = *sentence == '>' ? list_items(sentence, lacks_commas) : "";
        if (*line || *sentence != '>')
            add_list(lines, line);
    }
    return lines;
}

/* The story may list the kinds of query, as in "`1 x y`: add y to the x-th element". */
static void add_queries_of_story(GPtrArray *lines, const GPtrArray *story)
{
    struct capture found;
    for (size_t i = 0; i < story->len; i++)
        if (pattern_find("^(?:Type \\W*\\d\\W*)?`(\\d(?: [A-Za-z]\\w*)*)` ?:", string_at(story, i), &found))
            strings_add(lines, list_items(found.group[1], false));
}

/* A block that nothing has called for is a test case, if all before it is their number. */
static bool add_test_cases(struct layout_reader *reader, struct part *draft)
{
    if (draft->parts->len != 1 || !pattern_finds("^[A-Za-z]$", string_at(reader->lines, 0)))
        return false;
    struct part *repeat = part_add(draft, PART_REPEAT);
    return layout_count(repeat, draft_text("1~%s", string_at(reader->lines, 0))) && add_block(reader, repeat);
}

struct part *layout_read(const struct sentences *sentences)
{
    g_autoptr(GPtrArray) lines = lines_shown(sentences->of[SECTION_INPUT]);
    if (lines->len == 0 || lines->len > MOST_LINES)
        return NULL;
    if (words_find(lines, "") + 1 == lines->len && pattern_finds("(?i)query", strings_join(lines, " ")))
        add_queries_of_story(lines, sentences->of[SECTION_STORY]);
    struct layout_reader reader = {.lines = lines};
    g_autoptr(owned_draft) draft = draft_new();
    if (!add_block(&reader, draft) || (reader.next_block < lines->len && !add_test_cases(&reader, draft)))
        return NULL;
    return reader.next_block >= lines->len ? g_steal_pointer(&draft) : NULL;
}
