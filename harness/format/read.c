#include "harness/format/read.h"

#include "harness/format/replay.h"
#include "harness/format/walk.h"
#include "harness/support/unicode.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

struct cursor {
    const char *at;
    size_t line;
    size_t last_line; /* of the last token: where a broken rule is reported */
    bool line_begun;  /* a token of this line has been taken */
};

struct reader {
    struct walk walk;
    struct cursor cursor;
    const char *end;
};

struct lexeme {
    const char *start;
    size_t length;
};

static struct reader *reader_of(struct walk *walk)
{
    return (struct reader *)walk;
}

/* Moves to the next token, or to the end of the line. Blank lines before a line's first token are passed. */
static bool find_token(struct reader *reader, bool pass_blank_lines)
{
    struct cursor *cursor = &reader->cursor;
    for (; cursor->at < reader->end; cursor->at++) {
        if (*cursor->at == '\n' && pass_blank_lines && !cursor->line_begun)
            cursor->line++;
        else if (*cursor->at != ' ')
            return *cursor->at != '\n';
    }
    return false;
}

static struct lexeme take_token(struct reader *reader)
{
    struct cursor *cursor = &reader->cursor;
    const char *start = cursor->at;
    while (cursor->at < reader->end && *cursor->at != ' ' && *cursor->at != '\n')
        cursor->at++;
    cursor->line_begun = true;
    cursor->last_line = cursor->line;
    return (struct lexeme){start, (size_t)(cursor->at - start)};
}

/* Ends the message with the token, in quotes. */
static bool quote(struct reader *reader, struct lexeme token)
{
    g_autoptr(GString) shown = g_string_new(NULL);
    const size_t length = unicode_prefix(token.start, token.length, 40);
    unicode_add_harmless(shown, token.start, length, ONE_LINE);
    error_append(reader->walk.error, "\"%s%s\"", shown->str, length < token.length ? "..." : "");
    return false;
}

static bool missing(struct reader *reader, const char *what)
{
    struct walk *walk = &reader->walk;
    const struct sequence *sequence = walk->sequence;
    const bool file_ends = !reader->cursor.line_begun;
    reader->cursor.last_line += file_ends;
    if (file_ends && reader->cursor.last_line == 1)
        return fail(walk->error, "the input is empty");
    const bool is_row =
        sequence && (sequence->item->shape == SHAPE_ARRAY || sequence->item->shape == SHAPE_PERMUTATION);
    if (!sequence || (!file_ends && !is_row) || (file_ends && is_row && sequence->index == 0))
        return fail(walk->error, "the %s ends where %s was expected", file_ends ? "input" : "line", what);
    const char *unit = is_row                                ? "element"
                       : sequence->item->shape == SHAPE_GRID ? "row"
                       : sequence->item->vertices            ? "edge"
                                                             : "record";
    error_set(walk->error, "%s after %" PRId64 " %s%s, but ",
              file_ends ? "a line is missing: the input ends" : "the line ends", sequence->index, unit,
              plural((uint64_t)sequence->index));
    return walk_explain_count(walk, sequence->item, sequence->count);
}

/* Returns NULL, or what should have been there. */
static const char *parse_number(struct lexeme token, const struct item *item, int64_t *value)
{
    const char *const kind = item->is_real ? "a decimal number" : "an integer";
    const char *at = token.start + (*token.start == '-');
    const char *const end = token.start + token.length;
    const char *const first = at;
    const wide_int huge = (wide_int)1 << 64;
    wide_int magnitude = 0;
    for (; at < end && isdigit((unsigned char)*at); at++)
        magnitude = MIN(magnitude * 10 + (*at - '0'), huge);
    if (at == first)
        return kind;
    if (*first == '0' && at - first > 1)
        return "a number with no leading zero";

    if (item->is_real && at + 1 < end && *at == '.')
        at++;
    for (int place = 0; place < item->digits; place++)
        magnitude = magnitude * 10 + (at < end && isdigit((unsigned char)*at) ? *at++ - '0' : 0);
    while (at < end && *at == '0')
        at++;
    if (at < end)
        return isdigit((unsigned char)*at) ? "fewer digits after the point" : kind;

    const wide_int number = *token.start == '-' ? -magnitude : magnitude;
    *value = (int64_t)number;
    return number == *value ? NULL : "a number that fits in 64 bits";
}

static bool read_number(struct walk *walk, const struct item *item, struct range range, int64_t *value)
{
    (void)range;
    struct reader *reader = reader_of(walk);
    if (!find_token(reader, true))
        return missing(reader, item->name != NO_NAME ? walk->format->names[item->name].text : "a number");
    const struct lexeme token = take_token(reader);
    const char *expected = parse_number(token, item, value);
    if (!expected)
        return true;
    error_set(walk->error, "expected %s, but found ", expected);
    return quote(reader, token);
}

static bool has_both_cases(const char *alphabet)
{
    return strpbrk(alphabet, "abcdefghijklmnopqrstuvwxyz") && strpbrk(alphabet, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

/* The letter's place in the alphabet, or -1. Case is forgiven if the alphabet has only one. */
static int64_t place_of(const struct item *item, char letter)
{
    const char *found = memchr(item->text, letter, item->letter_count);
    if (!found && isalpha((unsigned char)letter) && !has_both_cases(item->text))
        found = memchr(item->text, letter ^ ('a' ^ 'A'), item->letter_count);
    return found ? found - item->text : -1;
}

static bool push_letters(struct reader *reader, const struct item *item, struct lexeme token)
{
    if (reader->walk.values->count + token.length > MAX_INPUT_VALUES)
        return fail(reader->walk.error, "the input is past the limit of %d values", MAX_INPUT_VALUES);
    for (size_t i = 0; i < token.length; i++) {
        const int64_t place = place_of(item, token.start[i]);
        if (place < 0) {
            uint32_t character;
            const size_t size = unicode_next(token.start + i, token.length - i, &character);
            error_set(reader->walk.error, "expected one of the characters %s, but found ", item->text);
            return quote(reader, (struct lexeme){token.start + i, MAX(size, 1)});
        }
        values_push(reader->walk.values, place);
    }
    return true;
}

static bool read_word(struct walk *walk, const struct item *item, struct range length)
{
    struct reader *reader = reader_of(walk);
    const bool may_be_empty = length.low == 0;
    if (length.high == 0)
        return true;
    if (!find_token(reader, !may_be_empty))
        return may_be_empty || missing(reader, "a word");
    if (may_be_empty && place_of(item, *reader->cursor.at) < 0)
        return true;
    /* A grid's row is its whole line, so spaces inside it leave no doubt. */
    const bool is_row = walk->sequence && walk->sequence->item->shape == SHAPE_GRID;
    do {
        if (!push_letters(reader, item, take_token(reader)))
            return false;
    } while (is_row && find_token(reader, false));
    return true;
}

static bool is_literal(struct lexeme token, const struct item *item, bool any_case)
{
    return token.length == strlen(item->text) &&
           (any_case ? strncasecmp : strncmp)(token.start, item->text, token.length) == 0;
}

static bool read_newline(struct reader *reader)
{
    struct cursor *cursor = &reader->cursor;
    if (find_token(reader, false)) {
        if (!cursor->line_begun)
            return true; /* a line with nothing to hold was left out */
        error_set(reader->walk.error, "the line should end here, but goes on with ");
        return quote(reader, take_token(reader));
    }
    cursor->at += cursor->at < reader->end;
    cursor->line++;
    cursor->line_begun = false;
    return true;
}

static bool read_fixed(struct walk *walk, const struct item *item)
{
    struct reader *reader = reader_of(walk);
    if (item->kind == ITEM_NEWLINE)
        return read_newline(reader);
    if (!find_token(reader, true))
        return missing(reader, item->text);
    const struct lexeme token = take_token(reader);
    if (is_literal(token, item, !item->has_twin))
        return true;
    error_set(walk->error, "expected \"%s\", but found ", item->text);
    return quote(reader, token);
}

static bool at_terminator(struct reader *reader, const struct item *literal)
{
    const struct cursor start = reader->cursor;
    while (literal->kind == ITEM_LITERAL && find_token(reader, true) &&
           is_literal(take_token(reader), literal, false))
        literal = literal->next;
    const bool found = literal->kind == ITEM_NEWLINE && !find_token(reader, false);
    reader->cursor = start;
    return found;
}

static bool has_element(struct reader *reader, const struct sequence *sequence)
{
    const struct item *item = sequence->item;
    if (!item_is_open(item))
        return sequence->index < sequence->count.low;
    const struct cursor start = reader->cursor;
    const bool has_token = find_token(reader, item->shape != SHAPE_ARRAY || sequence->count.low > 0);
    reader->cursor = start;
    return has_token && !(item->terminator && at_terminator(reader, item->terminator));
}

static bool read_sequence(struct walk *walk, struct sequence *sequence)
{
    struct reader *reader = reader_of(walk);
    while (sequence->index <= sequence->count.high && has_element(reader, sequence)) {
        const char *start = reader->cursor.at;
        if (!walk_element(walk, sequence))
            return false;
        if (reader->cursor.at == start && item_is_open(sequence->item))
            break; /* the element was empty, and so would all the next be */
    }
    return true;
}

/* Takes the longest branch that fits. If none fits, reports the one that came nearest. */
static bool read_either(struct walk *walk, const struct item *item)
{
    struct reader *reader = reader_of(walk);
    const struct cursor start = reader->cursor;
    struct cursor furthest = start;
    char cause[256] = "";
    for (size_t branch = 0; branch < item->branch_count; branch++) {
        reader->cursor = start;
        if (walk_branch(walk, item, item->reading_order[branch]))
            return true;
        if (branch == 0 || reader->cursor.at > furthest.at) {
            furthest = reader->cursor;
            snprintf(cause, sizeof cause, "%.255s", walk->error->message);
        }
    }
    reader->cursor = furthest;
    return fail(walk->error, "no alternative fits; for the nearest, %s", cause);
}

static bool read_end(struct reader *reader)
{
    if (!find_token(reader, true))
        return true;
    error_set(reader->walk.error, "a surplus line: the input should have ended, but goes on with ");
    return quote(reader, take_token(reader));
}

static const char *name_difference(const char *found, const char *canonical, bool text_ends)
{
    if (text_ends)
        return "the final newline is missing";
    if (*found == '\r')
        return "a carriage return: lines must end with a bare newline";
    if (*found == '\n' || *canonical == '\n')
        return *found == '\n'  ? "a blank line"
               : *found == ' ' ? "a space at the end of the line"
                               : "a missing blank line";
    if (*found == ' ' || *found == '\t')
        return "extra space";
    return isalpha((unsigned char)*found) ? "the wrong letter case"
           : *found & 0x80                ? "a byte-order mark or another character outside ASCII"
                                          : "not spelled as the format would print it";
}

bool format_check_canonical(const struct format *format, const char *label, const GString *text,
                            const struct values *values, struct error *error)
{
    g_autoptr(GString) canonical = g_string_new(NULL);
    format_print(format, values, canonical);
    const char *const found = text->str;
    const char *const wanted = canonical->str;
    size_t at = 0;
    size_t line = 1;
    for (; at < text->len && at < canonical->len && found[at] == wanted[at]; at++)
        line += found[at] == '\n';
    const bool same = g_string_equal(text, canonical);
    if (!same)
        error_set(error, "%s:%zu: %s", label, line,
                  name_difference(found + at, wanted + at, at == text->len));
    return same;
}

bool format_read(const struct format *format, const char *label, const GString *text, struct values *values,
                 struct error *error)
{
    static const struct source source = {read_number, read_word, read_sequence, read_either, read_fixed};
    struct reader reader = {.cursor = {.at = text->str, .line = 1}, .end = text->str + text->len};
    if (walk_format(&reader.walk, format, &source, values, error) && read_end(&reader))
        return true;
    error_prefix(error, "%s:%zu: ", label, MAX(reader.cursor.last_line, 1));
    return false;
}
