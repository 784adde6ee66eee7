#include "reports/console.h"

#include "harness/base/unicode.h"
#include "harness/base/words.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { SCREEN_LINES = 104, TASTE_LINES = 10, EXCERPT_LINE_BYTES = 240 };

static int first_failure; /* stdio remembers that a write failed, but not why */

static bool is_terminal(FILE *stream)
{
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && !(kind && g_str_equal(kind, "dumb"));
}

static void put(FILE *stream, const char *bytes, size_t length)
{
    if (fwrite(bytes, 1, length, stream) != length && stream == stdout && !first_failure)
        first_failure = errno;
}

static void put_styled(FILE *stream, enum style style, const char *string, enum unicode_layout layout)
{
    static const char *const codes[] = {
        [STYLE_GOOD] = "1;32", [STYLE_BAD] = "1;31", [STYLE_STRONG] = "1", [STYLE_FAINT] = "2"};
    const char *refusal = getenv("NO_COLOR");
    const bool is_coloured = style != STYLE_PLAIN && is_terminal(stream) && !(refusal && *refusal);
    g_autoptr(GString) text = g_string_new(NULL);
    if (is_coloured)
        g_string_append_printf(text, "\033[%sm", codes[style]);
    unicode_add_harmless(text, string, strlen(string), layout);
    if (is_coloured)
        g_string_append(text, "\033[0m");
    put(stream, text->str, text->len);
}

PRINTF_LIKE(2, 0) static void write_formatted(enum style style, const char *format, va_list arguments)
{
    char *string = g_strdup_vprintf(format, arguments);
    put_styled(stdout, style, string, ONE_LINE);
    free(string);
}

void console_write(enum style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_formatted(style, format, arguments);
    va_end(arguments);
}

void console_line(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_formatted(STYLE_PLAIN, format, arguments);
    va_end(arguments);
    console_newline();
}

void console_newline(void)
{
    put(stdout, "\n", 1);
}

void console_data(const GString *text)
{
    put(stdout, text->str, text->len);
}

static size_t count_lines(const GString *text)
{
    size_t lines = 0;
    for (size_t i = 0; i < text->len; i++)
        lines += text->str[i] == '\n' || i + 1 == text->len;
    return lines;
}

static void add_line(GString *block, const char *line, size_t length, enum excerpt excerpt)
{
    const size_t shown = excerpt == EXCERPT_WHOLE ? length : unicode_prefix(line, length, EXCERPT_LINE_BYTES);
    g_string_append(block, length > 0 ? "    " : "");
    unicode_add_harmless(block, line, shown, MANY_LINES);
    if (shown < length)
        g_string_append_printf(block, " ... (%zu more bytes)", length - shown);
    g_string_append_c(block, '\n');
}

/* A text that fits on a screen is shown whole. Of a longer one, only a taste is any use. */
static void put_block(FILE *stream, const char *title, const GString *text, enum excerpt excerpt)
{
    const size_t lines = count_lines(text);
    const size_t tail = excerpt == EXCERPT_ENDS ? TASTE_LINES : 0;
    const bool is_cut =
        excerpt != EXCERPT_WHOLE && lines > (excerpt == EXCERPT_ENDS ? 3 * TASTE_LINES : SCREEN_LINES);
    g_autoptr(GString) block = g_string_new(NULL);
    g_string_append(block, lines == 0 ? " nothing\n" : "\n");
    const char *line = text->str;
    const char *const end = line + text->len;
    for (size_t i = 0; i < lines; i++) {
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        const size_t length = (size_t)((newline ? newline : end) - line);
        if (!is_cut || i < TASTE_LINES || i >= lines - tail)
            add_line(block, line, length, excerpt);
        else if (i == TASTE_LINES)
            g_string_append_printf(block, "    ... (%zu more lines)\n", lines - tail - i);
        line += length + 1;
    }
    put(stream, "  ", 2);
    put_styled(stream, STYLE_STRONG, title, ONE_LINE);
    put(stream, block->str, block->len);
}

void console_block(const char *title, const GString *text, enum excerpt excerpt)
{
    put_block(stdout, title, text, excerpt);
}

/* A line that wrapped could not be replaced. */
static void show_progress(const char *message)
{
    if (!is_terminal(stderr))
        return;
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    char *line = unicode_harmless(message);
    const size_t length = unicode_prefix(line, strlen(line), window.ws_col > 1 ? window.ws_col - 1U : 79);
    console_flush();
    fprintf(stderr, "\r\033[K%.*s", (int)length, line);
    free(line);
}

static void announce(enum style style, const char *label, const char *message)
{
    console_flush();
    show_progress("");
    put_styled(stderr, style, label, ONE_LINE);
    put_styled(stderr, STYLE_PLAIN, message, MANY_LINES);
    if (!g_str_has_suffix(message, "\n"))
        put(stderr, "\n", 1);
}

void console_aside(enum style style, const char *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    announce(style, label, message);
}

/* A row's worth of spaces wraps to the next row, unless the cursor was at the start of one. */
void console_end_open_line(void)
{
    struct winsize window = {0};
    console_flush();
    if (is_terminal(stderr) && ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0)
        fprintf(stderr, "%*s%s", window.ws_col, "", window.ws_col > 0 ? "\r" : "\n");
}

void console_clear(void)
{
    if (is_terminal(stdout))
        fputs("\033[H\033[2J", stdout);
    console_flush();
}

void console_notice(enum notice_kind kind, const char *message)
{
    if (kind == NOTICE_PROGRESS)
        show_progress(message);
    else
        announce(STYLE_STRONG, kind == NOTICE_NOTE ? "note: " : "warning: ", message);
}

/* A message that begins with "file:line:" is left so, for editors to follow. */
static bool has_position(const char *message)
{
    const char *colon = strchr(message, ':');
    const size_t digits = colon ? strspn(colon + 1, "0123456789") : 0;
    return digits > 0 && colon[1 + digits] == ':';
}

void console_error(const char *message, const GString *input)
{
    announce(STYLE_BAD, has_position(message) ? "" : "gauntlet: ", message);
    if (input)
        put_block(stderr, "Input:", input, EXCERPT_START);
}

int console_flush(void)
{
    if (fflush(stdout) != 0 && !first_failure)
        first_failure = errno;
    return first_failure;
}
