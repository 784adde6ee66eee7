#include "reports/table.h"

#include "harness/support/unicode.h"
#include "reports/console.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

void table_add_headings(struct table *table, const char *headings)
{
    table->cells = words_new();
    for (const char *at = headings; *at; at += *at == '|') {
        const bool is_number = *at == '>';
        const size_t length = strcspn(at, "|");
        g_ptr_array_add(table->cells, g_strndup(at + is_number, length - is_number));
        table->right_aligned |= (uint64_t)is_number << table->columns++;
        at += length;
    }
}

void table_add(struct table *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *cell = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(table->cells, unicode_harmless(cell));
    free(cell);
}

static size_t column_of(const struct table *table, size_t cell)
{
    return table->columns > 0 ? cell % table->columns : 0;
}

static bool is_right_aligned(const struct table *table, size_t cell)
{
    return table->right_aligned >> column_of(table, cell) & 1;
}

static bool starts_row(const struct table *table, size_t cell)
{
    return column_of(table, cell) == 0;
}

void table_print(const struct table *table)
{
    size_t *widths = g_malloc0_n(table->columns, sizeof *widths);
    for (size_t i = 0; i < table->cells->len; i++)
        widths[column_of(table, i)] =
            MAX(widths[column_of(table, i)], unicode_width(words_at(table->cells, i)));
    int owed = 0; /* spaces that are written only if something follows them */
    for (size_t i = 0; i < table->cells->len; i++) {
        const char *cell = words_at(table->cells, i);
        const int padding = (int)(widths[column_of(table, i)] - unicode_width(cell));
        owed += 2 + (is_right_aligned(table, i) ? padding : 0);
        if (*cell)
            console_write(i < table->columns ? STYLE_FAINT : STYLE_PLAIN, "%*s%s", owed, "", cell);
        owed = (*cell ? 0 : owed) + (is_right_aligned(table, i) ? 0 : padding);
        if (starts_row(table, i + 1)) {
            console_newline();
            owed = 0;
        }
    }
    free(widths);
}

void markdown_add_escaped(GString *text, const char *string)
{
    char *harmless = unicode_harmless(string);
    for (const char *at = harmless; *at; at++) {
        const bool is_inside_word =
            at > harmless && isalnum((unsigned char)at[-1]) && isalnum((unsigned char)at[1]);
        if (strchr("\\`*[]<>|&~$", *at) || (*at == '_' && !is_inside_word))
            g_string_append_c(text, '\\');
        g_string_append_c(text, *at);
    }
    free(harmless);
}

void table_as_markdown(const struct table *table, GString *text)
{
    for (size_t i = 0; i < table->cells->len; i++) {
        g_string_append(text, "| ");
        markdown_add_escaped(text, words_at(table->cells, i));
        g_string_append(text, starts_row(table, i + 1) ? " |\n" : " ");
        for (size_t j = 0; i + 1 == table->columns && j < table->columns; j++)
            g_string_append_printf(text, "|---%s%s", is_right_aligned(table, j) ? ":" : "",
                                   j == i ? "|\n" : "");
    }
}

void html_add_escaped(GString *text, const char *string)
{
    static const char *const marks[] = {"&", "<", ">", "\""};
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
    char *harmless = unicode_harmless(string);
    text_add_filled(text, harmless, marks, entities, COUNT(marks));
    free(harmless);
}

void table_as_html(const struct table *table, GString *text)
{
    g_string_append(text, "<div class=\"scrolls\"><table>\n");
    for (size_t i = 0; i < table->cells->len; i++) {
        const char *tag = i < table->columns ? "th" : "td";
        g_string_append_printf(text, "%s<%s%s>", starts_row(table, i) ? "<tr>" : "", tag,
                               is_right_aligned(table, i) ? " class=\"number\"" : "");
        html_add_escaped(text, words_at(table->cells, i));
        g_string_append_printf(text, "</%s>%s", tag, starts_row(table, i + 1) ? "</tr>\n" : "");
    }
    g_string_append(text, "</table></div>\n");
}

void table_as_csv(const struct table *table, GString *text)
{
    for (size_t i = 0; i < table->cells->len; i++) {
        const char *cell = words_at(table->cells, i);
        const char first = cell[strspn(cell, " ")];
        const bool is_formula = first && strchr("=+-@", first);
        const char *quote = strpbrk(cell, "\",;") ? "\"" : "";
        g_string_append_printf(text, "%s%s", quote, is_formula ? "'" : "");
        text_add_filled(text, cell, (const char *const[]){"\""}, (const char *const[]){"\"\""}, 1);
        g_string_append_printf(text, "%s%s", quote, starts_row(table, i + 1) ? "\n" : ",");
    }
}

void table_free(struct table *table)
{
    words_free(table->cells);
}
