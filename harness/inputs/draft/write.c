#include "harness/inputs/draft/write.h"

#include "harness/inputs/format/read.h"

static void write_member(const struct part *part, GString *out);
static void write_block(const struct part *block, int depth, GString *out);

const char *draft_quote(const char *text)
{
    g_autoptr(GString) quoted = g_string_new(NULL);
    for (; *text; text++)
        g_string_append_printf(quoted, "%s%c", strchr("\"\\", *text) ? "\\" : "", *text);
    return draft_text("\"%s\"", quoted->str);
}

/* Parts of a line */

/* A run of four letters or digits becomes a range, as in "a-z". */
static void write_alphabet(const char *letters, GString *out)
{
    g_string_append(out, ", \"");
    for (const char *at = letters; *at; at++) {
        const char *last = at;
        while (g_ascii_isalnum(*last) && g_ascii_isalnum(last[1]) && last[1] == *last + 1)
            last++;
        g_string_append_printf(out, "%s%c", strchr("\"\\-", *at) ? "\\" : "", *at);
        if (last - at >= 3) {
            g_string_append_printf(out, "-%c", *last);
            at = last;
        }
    }
    g_string_append_c(out, '"');
}

static void write_flags(const struct part *part, const char *separator, GString *out)
{
    for (size_t i = 0; i < part->flags->len; i++)
        g_string_append_printf(out, "%s%s", separator, words_at(part->flags, i));
}

static void close_call(const struct part *part, GString *out)
{
    write_flags(part, ", ", out);
    g_string_append_c(out, ')');
}

static void write_name(const struct part *part, GString *out)
{
    if (part->name)
        g_string_append_printf(out, "%s=", part->name);
}

static void write_count(const struct part *part, GString *out)
{
    if (part_is_counted(part))
        g_string_append(out, part->low);
    else
        g_string_append_printf(out, "int(%s, %s)", part->low, part->high);
    if (part->index)
        g_string_append_printf(out, " as %s", part->index);
}

static void write_keywords(const struct part *field, GString *out)
{
    g_auto(GStrv) words = g_strsplit(field->text, " ", 0);
    if (!words[1]) {
        g_string_append(out, draft_quote(words[0]));
        return;
    }
    for (size_t i = 0; words[i]; i++)
        g_string_append_printf(out, "%s { %s }", i == 0 ? "either" : " or", draft_quote(words[i]));
}

static void write_word_with_initial(const struct part *field, GString *out)
{
    g_string_append(out, "join(string(1");
    write_alphabet(field->initials, out);
    int64_t shortest = 2;
    int64_t longest = 2;
    draft_read_number(field->low, &shortest);
    draft_read_number(field->high, &longest);
    g_string_append_printf(out, "), string(int(%s, %s)", draft_number(MAX(shortest - 1, 1)),
                           draft_number(longest - 1));
    write_alphabet(field->text, out);
    g_string_append(out, "))");
}

static void write_word(const struct part *field, GString *out)
{
    if (field->picked_as)
        g_string_append_printf(out, "%s=", field->picked_as);
    g_string_append(out, field->type == FIELD_TEXT ? "line(" : "string(");
    if (!part_is_counted(field))
        write_name(field, out);
    write_count(field, out);
    write_alphabet(field->text, out);
    close_call(field, out);
}

static void write_number(const struct part *field, GString *out)
{
    static const char *const calls[] = {
        [FIELD_INT] = "int", [FIELD_BIGINT] = "bigint", [FIELD_REAL] = "real"};
    if (field->type == FIELD_INT)
        write_name(field, out);
    g_string_append_printf(out, "%s(%s, %s", calls[field->type], field->low, field->high);
    if (field->type == FIELD_REAL)
        g_string_append_printf(out, ", %d", field->digits);
    close_call(field, out);
}

/* The ends of an edge are left out, unless something comes before them. */
static void write_arguments(const struct part *owner, GString *out)
{
    for (size_t i = 0; i < owner->parts->len; i++) {
        const struct part *member = part_at(owner->parts, i);
        if (!member->is_end) {
            g_string_append(out, ", ");
            write_member(member, out);
        } else if (i > 0 && !part_at(owner->parts, i - 1)->is_end) {
            g_string_append(out, ", edge");
        }
    }
}

static void write_array(const struct part *array, GString *out)
{
    write_name(array, out);
    g_string_append(out, array->form == AS_PERMUTATION ? "permutation(" : "array(");
    write_count(array, out);
    if (array->form != AS_PERMUTATION)
        write_arguments(array, out);
    close_call(array, out);
}

static void write_member(const struct part *part, GString *out)
{
    if (part->kind == PART_ARRAY)
        write_array(part, out);
    else if (part->kind == PART_RULE)
        g_string_append(out, part->text);
    else if (part->kind == PART_LITERAL)
        g_string_append(out, draft_quote(part->text));
    else if (part->type == FIELD_KEYWORD)
        write_keywords(part, out);
    else if (part->type == FIELD_PICK)
        g_string_append_printf(out, "pick(%s)", part->text);
    else if (part->initials)
        write_word_with_initial(part, out);
    else if (part->type == FIELD_STRING || part->type == FIELD_TEXT)
        write_word(part, out);
    else
        write_number(part, out);
}

static void write_line(const struct part *line, GString *out)
{
    for (size_t i = 0; i < line->parts->len; i++) {
        g_string_append(out, i > 0 ? " " : "");
        write_member(part_at(line->parts, i), out);
    }
}

/* Blocks */

/* The one line that is all of a block; or NULL. */
static const struct part *only_line(const struct part *block)
{
    return block->parts->len == 1 && part_at(block->parts, 0)->kind == PART_LINE ? part_at(block->parts, 0)
                                                                                 : NULL;
}

/* The word or the array that is each row of a grid or a matrix; NULL for any other repeat. */
static const struct part *only_row(const struct part *repeat)
{
    const struct part *line = only_line(repeat);
    if (!line || line->parts->len != 1 || !part_is_counted(repeat) || repeat->index)
        return NULL;
    const struct part *row = part_at(line->parts, 0);
    const bool is_plain = row->flags->len == 0 && row->form == AS_PLAIN && !row->index && !row->name &&
                          !row->initials && !row->picked_as;
    const bool rows_differ = part_has_flag(repeat, "distinct") || part_has_flag(repeat, "adjacent_differ");
    const bool fits = row->kind == PART_ARRAY || row->type == FIELD_STRING;
    return fits && is_plain && !rows_differ && part_is_counted(row) ? row : NULL;
}

static void write_braces(const struct part *block, int depth, GString *out)
{
    if (only_line(block)) {
        g_string_append(out, " { ");
        write_line(only_line(block), out);
        g_string_append(out, " }");
    } else {
        g_string_append(out, " {\n");
        write_block(block, depth + 1, out);
        g_string_append_printf(out, "%*s}", 2 * depth, "");
    }
}

static void write_repeat(const struct part *repeat, int depth, GString *out)
{
    const struct part *row = only_row(repeat);
    if (repeat->form == AS_TREE || repeat->form == AS_GRAPH) {
        if (repeat->form == AS_TREE)
            g_string_append_printf(out, "tree(%s", repeat->vertices);
        else
            g_string_append_printf(out, "graph(%s, %s", repeat->vertices, repeat->low);
        write_arguments(part_at(repeat->parts, 0), out);
        close_call(repeat, out);
    } else if (row) {
        const bool is_matrix = row->kind == PART_ARRAY;
        g_string_append_printf(out, "%s(%s, %s", is_matrix ? "matrix" : "grid", repeat->low, row->low);
        if (is_matrix)
            write_arguments(row, out);
        else
            write_alphabet(row->text, out);
        close_call(repeat, out);
    } else {
        g_string_append(out, "repeat ");
        write_count(repeat, out);
        write_flags(repeat, " ", out);
        write_braces(repeat, depth, out);
    }
}

static void write_either(const struct part *either, int depth, GString *out)
{
    for (size_t i = 0; i < either->parts->len; i++) {
        if (i > 0)
            g_string_append_printf(out, "\n%*s", 2 * depth, "");
        g_string_append(out, i == 0 ? "either" : "or");
        write_braces(part_at(either->parts, i), depth, out);
    }
}

/* What the parts that one line of the format shows are called, and which of them are guesses. */
struct remarks {
    GPtrArray *labels, *guesses;
    int place;
};

static void gather_remarks(const struct part *part, struct remarks *remarks)
{
    remarks->place += part->kind == PART_FIELD;
    if (part->label && (part->label != part->name || part->is_end))
        words_add(remarks->labels, part->label);
    const char *called = part->label ? part->label : part->name;
    if (part->is_guess && !part->is_end && (called || part->kind != PART_FIELD))
        words_add(remarks->guesses, called ? called : "the count");
    else if (part->is_guess && !part->is_end)
        words_add(remarks->guesses, draft_text("item %d", remarks->place));
    const bool has_own_lines = (part->kind == PART_BLOCK || part->kind == PART_REPEAT) && !only_line(part);
    for (size_t i = 0; i < part->parts->len && !has_own_lines; i++)
        gather_remarks(part_at(part->parts, i), remarks);
}

static void write_remarks(const struct part *part, int depth, GString *out)
{
    g_autoptr(GPtrArray) labels = words_new();
    g_autoptr(GPtrArray) guesses = words_new();
    gather_remarks(part, &(struct remarks){labels, guesses, 0});
    g_autofree char *comment = words_join(labels, " ");
    g_autofree char *guessed = words_join(guesses, ", ");
    g_string_append_printf(out, "%s%s\n", *comment ? "  # " : "", comment);
    if (*guessed)
        g_string_append_printf(
            out, "%*stodo(%s)\n", 2 * depth, "",
            draft_quote(draft_text("guessed from the samples: the bounds of %s", guessed)));
}

static void write_block(const struct part *block, int depth, GString *out)
{
    for (size_t i = 0; i < block->parts->len; i++) {
        const struct part *part = part_at(block->parts, i);
        g_string_append_printf(out, "%*s", 2 * depth, "");
        if (part->kind == PART_REPEAT)
            write_repeat(part, depth, out);
        else if (part->kind == PART_EITHER)
            write_either(part, depth, out);
        else if (part->kind == PART_LINE)
            write_line(part, out);
        else
            write_member(part, out);
        write_remarks(part, depth, out);
    }
}

GString *draft_write(const struct part *draft)
{
    GString *out = g_string_new(NULL);
    write_block(draft, 0, out);
    return out;
}

struct format *draft_parse(const struct part *draft, struct error *error)
{
    g_autoptr(GString) source = draft_write(draft);
    return format_parse("the draft", source, error);
}

bool draft_check(const struct part *draft, const GPtrArray *texts, struct error *error)
{
    struct format *format = draft_parse(draft, error);
    if (!format)
        return false;
    AUTO(values) values = {0};
    bool is_read = true;
    for (size_t i = 0; i < texts->len && is_read; i++)
        is_read =
            format_read(format, draft_text("sample %zu", i + 1), g_ptr_array_index(texts, i), &values, error);
    format_free(format);
    return is_read;
}
