/* Reads the structure of an input: its lines, sequences and branches. */
#include "harness/inputs/format/read.h"

#include "harness/inputs/format/inspect.h"
#include "harness/inputs/format/reader.h"

static bool read_newline(struct walk *walk)
{
    struct input_reader *reader = walk->state;
    struct cursor *cursor = &reader->cursor;
    if (reader_find_token(reader, STOP_AT_BLANK_LINES)) {
        if (!cursor->line_begun)
            return true; /* a line with nothing to hold was left out */
        error_set(walk->error, "the line should end here, but goes on with ");
        return lexeme_quote(reader_take_token(reader), walk->error);
    }
    if (cursor->at < reader->end)
        cursor->at++;
    cursor->line++;
    cursor->line_begun = false;
    return true;
}

static bool read_fixed(struct walk *walk, const struct item *item)
{
    return item->kind == ITEM_NEWLINE ? read_newline(walk) : read_literal(walk, item);
}

/* The reader is a copy, so this takes nothing. It stands at a line's first token. */
static bool is_at_terminator(struct input_reader reader, const struct sequence_item *repeat)
{
    const struct item *first = repeat->body;
    if (first->kind == ITEM_WORD && (first->word.flags & FLAG_ANY_SPACES))
        return lexeme_is(reader_take_line(&reader, true), repeat->terminator_text + 1); /* spaces count */
    for (const struct item *item = repeat->terminator; item->kind == ITEM_LITERAL; item = item->next)
        if (!reader_find_token(&reader, STOP_AT_BLANK_LINES) ||
            !lexeme_is(reader_take_token(&reader), item->literal.text))
            return false;
    return !reader_find_token(&reader, STOP_AT_BLANK_LINES);
}

/* The reader is a copy here too. */
static bool has_element(struct input_reader reader, const struct sequence *sequence)
{
    const struct sequence_item *item = &sequence->item->sequence;
    const bool may_be_blank = item->shape == SHAPE_ARRAY && sequence->count.low == 0;
    if (!reader_find_token(&reader, may_be_blank ? STOP_AT_BLANK_LINES : PASS_BLANK_LINES))
        return false;
    return !item->terminator || !is_at_terminator(reader, item);
}

/* Reads one element too many, if it is there, so that the walk can say what is wrong. */
static bool read_open_sequence(struct walk *walk, struct sequence *sequence)
{
    const struct input_reader *reader = walk->state;
    while (sequence->index <= sequence->count.high && has_element(*reader, sequence)) {
        const char *start = reader->cursor.at;
        if (!walk_element(walk, sequence))
            return false;
        if (reader->cursor.at == start)
            break; /* the element was empty, and so would all the next be */
    }
    return true;
}

static bool read_sequence(struct walk *walk, struct sequence *sequence)
{
    if (item_is_open(sequence->item))
        return read_open_sequence(walk, sequence);
    while (sequence->index < sequence->count.low)
        if (!walk_element(walk, sequence))
            return false;
    return true;
}

/* Takes the longest branch that fits. If none fits, reports the one that came nearest. */
static bool read_either(struct walk *walk, const struct item *item)
{
    struct input_reader *reader = walk->state;
    const struct cursor start = reader->cursor;
    struct cursor furthest = start;
    char cause[256] = "";
    for (size_t i = 0; i < item->either.branch_count; i++) {
        reader->cursor = start;
        if (walk_branch(walk, item, item->either.reading_order[i]))
            return true;
        if (i == 0 || reader->cursor.at > furthest.at) {
            furthest = reader->cursor;
            g_strlcpy(cause, walk->error->message, sizeof cause);
        }
    }
    reader->cursor = furthest;
    return fail(walk->error, "no alternative fits; for the nearest, %s", cause);
}

static bool read_end(struct input_reader *reader, struct error *error)
{
    if (!reader_find_token(reader, PASS_BLANK_LINES))
        return true;
    error_set(error, "a surplus line: the input should have ended, but goes on with ");
    return lexeme_quote(reader_take_token(reader), error);
}

bool format_read(const struct format *format, const char *label, const GString *text, struct values *values,
                 struct error *error)
{
    static const struct source source = {.number = read_number,
                                         .word = read_word,
                                         .sequence = read_sequence,
                                         .either = read_either,
                                         .fixed = read_fixed};
    struct input_reader reader = {
        .cursor = {.at = text->str, .line = 1}, .start = text->str, .end = text->str + text->len};
    struct walk walk = {
        .format = format, .source = &source, .state = &reader, .values = values, .error = error};
    if (walk_format(&walk) && read_end(&reader, error))
        return true;
    error_prefix(error, "%s:%zu: ", label, MAX(reader.cursor.last_line, 1));
    if (format->todos->len > 0)
        error_append(error, "; the fault may lie with %s, which still has a todo on line %d", format->label,
                     g_array_index(format->todos, struct todo, 0).line);
    return false;
}

/* `found` is the first byte that is not the `wanted` one. */
static const char *name_difference(char found, char wanted)
{
    if (found == '\r')
        return "a carriage return: lines must end with a bare newline";
    if (found == '\n')
        return "a blank line";
    if (wanted == '\n')
        return found == ' ' ? "a space at the end of the line" : "a missing blank line";
    if (found == ' ' || found == '\t')
        return "extra space";
    if (g_ascii_isalpha(found))
        return "the wrong letter case";
    if (found & 0x80)
        return "a byte-order mark or another character outside ASCII";
    return "not spelled as the format would print it";
}

bool format_check_canonical(const struct format *format, const char *label, const GString *text,
                            const struct values *values, struct error *error)
{
    g_autoptr(GString) canonical = g_string_new(NULL);
    format_print(format, values, canonical);
    if (g_string_equal(text, canonical))
        return true;
    size_t at = 0;
    size_t line = 1;
    for (; at < text->len && at < canonical->len && text->str[at] == canonical->str[at]; at++)
        line += text->str[at] == '\n';
    return fail(error, "%s:%zu: %s", label, line,
                at == text->len ? "the final newline is missing"
                                : name_difference(text->str[at], canonical->str[at]));
}
