#include "reports/difference.h"

#include "harness/base/unicode.h"
#include "harness/judge/problem/protocol.h"
#include "reports/console.h"

/* A text of up to SHORT_LINES is shown whole, and one of up to PLAIN_LINES needs no numbers. */
enum { PLAIN_LINES = 3, SHORT_LINES = 16, LINES_AROUND = 3 };

/* With its margin a line fits in 80 columns. If it wrapped, the marker would point at something else. */
enum { LINE_BYTES = 62, BYTES_BEFORE = 22 };

static size_t line_start(const GString *text, size_t offset)
{
    const char *newline = memrchr(text->str, '\n', offset);
    return newline ? (size_t)(newline + 1 - text->str) : 0;
}

static size_t line_end(const GString *text, size_t offset)
{
    const char *newline = memchr(text->str + offset, '\n', text->len - offset);
    return newline ? (size_t)(newline - text->str) : text->len;
}

static struct text_place place_of(const GString *text, size_t offset)
{
    struct text_place place = {.offset = offset, .line = 1, .column = 1};
    for (size_t i = 0; i < offset; i++) {
        const bool continues_character = (text->str[i] & 0xc0) == 0x80;
        place.line += text->str[i] == '\n';
        place.column = text->str[i] == '\n' ? 1 : place.column + !continues_character;
    }
    return place;
}

/* Where a text ends too soon, the place to look at is just after its last token. */
static struct text_place place_to_show(const GString *text, size_t offset)
{
    const bool is_at_end = offset == text->len;
    while (is_at_end && offset > 0 && g_ascii_isspace(text->str[offset - 1]))
        offset--;
    return place_of(text, offset);
}

bool difference_find(struct first_difference *difference, const struct testcase *testcase,
                     const struct outcome *outcome)
{
    const bool is_compared = testcase->problem->checkers->len == 0 && !testcase->problem->interactor;
    if (outcome->verdict != VERDICT_WA || !testcase->has_answer || !is_compared)
        return false;
    const struct comparison *comparison = protocol_comparison(testcase);
    difference->output = g_string_new_len(outcome->output->str, (gssize)outcome->output->len);
    if (testcase->answer_was_tidied)
        comparison_tidy(comparison, difference->output);
    size_t in_output, in_answer;
    if (!comparison_locate(comparison, difference->output, testcase->answer, &in_output, &in_answer))
        return false;
    difference->in_output = place_to_show(difference->output, in_output);
    difference->in_answer = place_to_show(testcase->answer, in_answer);
    return true;
}

void first_difference_free(struct first_difference *difference)
{
    text_free(difference->output);
}

struct view {
    const GString *text;
    struct text_place place;
    enum style style;
    int digits;     /* of the numbers of lines; 0 for none */
    size_t skipped; /* bytes at the start of each line, so that the place is in sight */
};

/* Returns the width. */
static size_t write_bytes(enum style style, const GString *text, size_t from, size_t to)
{
    g_autoptr(GString) harmless = g_string_new(NULL);
    unicode_add_harmless(harmless, text->str + from, to - from, ONE_LINE);
    if (to > from)
        console_write(style, "%s", harmless->str);
    return unicode_width(harmless->str);
}

static size_t write_margin(const struct view *view, size_t number)
{
    console_write(STYLE_PLAIN, "    ");
    if (view->digits > 0)
        console_write(STYLE_FAINT, "%*zu | ", view->digits, number);
    if (view->skipped > 0)
        console_write(STYLE_FAINT, "...");
    return strlen("    ") + (view->digits > 0 ? (size_t)view->digits + strlen(" | ") : 0) +
           (view->skipped > 0 ? strlen("...") : 0);
}

/* A place inside a token is one character. */
static size_t token_end(const GString *text, size_t offset, size_t limit)
{
    if (offset > 0 && offset < limit && !g_ascii_isspace(text->str[offset - 1]))
        limit = MIN(limit, offset + (size_t)g_utf8_skip[(guchar)text->str[offset]]);
    while (offset < limit && !g_ascii_isspace(text->str[offset]))
        offset++;
    return offset;
}

static void print_marker(const struct view *view, size_t indent, size_t width)
{
    if (count_tokens(view->text) == 1 && view->place.column == 1 && width > 0)
        return;
    g_autofree char *marker = g_strnfill(MAX(width, 1), '^');
    console_write(STYLE_PLAIN, "%*s", (int)indent, "");
    console_write(view->style, "%s", marker);
    console_newline();
}

static void print_line(const struct view *view, size_t number, size_t start, size_t end)
{
    const GString *text = view->text;
    const bool has_place = number == view->place.line;
    const size_t from = start + unicode_prefix(text->str + start, end - start, view->skipped);
    const size_t to = from + unicode_prefix(text->str + from, end - from, LINE_BYTES);
    const size_t token = has_place ? CLAMP(view->place.offset, from, to) : to;
    const size_t after = token_end(text, token, to);
    size_t indent = write_margin(view, number);
    indent += write_bytes(STYLE_PLAIN, text, from, token);
    const size_t width = write_bytes(view->style, text, token, after);
    write_bytes(STYLE_PLAIN, text, after, to);
    if (to < end)
        console_write(STYLE_FAINT, "...");
    console_newline();
    if (has_place)
        print_marker(view, indent, width);
}

void difference_print(const char *title, const GString *text, struct text_place place, bool is_wrong)
{
    if (text_is_blank(text)) {
        console_block(title, text, EXCERPT_START);
        return;
    }
    const size_t lines = place_of(text, text->len - 1).line;
    const size_t around = lines > SHORT_LINES ? LINES_AROUND : lines;
    const size_t last = MIN(place.line + around, lines);
    const size_t bytes_before = place.offset - line_start(text, place.offset);
    struct view view = {.text = text, .place = place, .style = is_wrong ? STYLE_BAD : STYLE_GOOD};
    view.skipped = bytes_before > 2 * (size_t)BYTES_BEFORE ? bytes_before - BYTES_BEFORE : 0;
    for (size_t rest = last; lines > PLAIN_LINES && rest > 0; rest /= 10)
        view.digits++;

    console_write(STYLE_PLAIN, "  ");
    console_write(STYLE_STRONG, "%s", title);
    console_newline();
    for (size_t number = 1, start = 0; number <= last; number++, start = line_end(text, start) + 1)
        if (number + around >= place.line)
            print_line(&view, number, start, line_end(text, start));
    if (last < lines)
        console_line("    ... (%zu more line%s)", lines - last, plural(lines - last));
}
