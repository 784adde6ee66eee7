#include "reports/table.h"

#include "harness/support/unicode.h"
#include "reports/console.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

void table_add_headings(struct table *table, const char *headings)
{
    for (const char *at = headings; *at; at += *at == '|') {
        const bool is_number = *at == '>';
        const size_t length = strcspn(at, "|");
        words_take(&table->cells, string_slice(at + is_number, length - is_number));
        table->right_aligned |= (uint64_t)is_number << table->columns++;
        at += length;
    }
}

void table_add(struct table *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *cell = string_vprintf(format, arguments);
    va_end(arguments);
    words_take(&table->cells, unicode_harmless(cell));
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
    size_t *widths = memory_zeroed(table->columns, sizeof *widths);
    for (size_t i = 0; i < table->cells.count; i++)
        widths[column_of(table, i)] = MAX(widths[column_of(table, i)], unicode_width(table->cells.items[i]));
    int owed = 0; /* spaces that are written only if something follows them */
    for (size_t i = 0; i < table->cells.count; i++) {
        const char *cell = table->cells.items[i];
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

void markdown_add_escaped(struct text *text, const char *string)
{
    char *harmless = unicode_harmless(string);
    for (const char *at = harmless; *at; at++) {
        const bool is_inside_word =
            at > harmless && isalnum((unsigned char)at[-1]) && isalnum((unsigned char)at[1]);
        if (strchr("\\`*[]<>|&~$", *at) || (*at == '_' && !is_inside_word))
            text_add_char(text, '\\');
        text_add_char(text, *at);
    }
    free(harmless);
}

void table_as_markdown(const struct table *table, struct text *text)
{
    for (size_t i = 0; i < table->cells.count; i++) {
        text_add(text, "| ");
        markdown_add_escaped(text, table->cells.items[i]);
        text_add(text, starts_row(table, i + 1) ? " |\n" : " ");
        for (size_t j = 0; i + 1 == table->columns && j < table->columns; j++)
            text_printf(text, "|---%s%s", is_right_aligned(table, j) ? ":" : "", j == i ? "|\n" : "");
    }
}

void html_add_escaped(struct text *text, const char *string)
{
    static const char *const marks[] = {"&", "<", ">", "\""};
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
    char *harmless = unicode_harmless(string);
    text_add_filled(text, harmless, marks, entities, COUNT(marks));
    free(harmless);
}

void table_as_html(const struct table *table, struct text *text)
{
    text_add(text, "<div class=\"scrolls\"><table>\n");
    for (size_t i = 0; i < table->cells.count; i++) {
        const char *tag = i < table->columns ? "th" : "td";
        text_printf(text, "%s<%s%s>", starts_row(table, i) ? "<tr>" : "", tag,
                    is_right_aligned(table, i) ? " class=\"number\"" : "");
        html_add_escaped(text, table->cells.items[i]);
        text_printf(text, "</%s>%s", tag, starts_row(table, i + 1) ? "</tr>\n" : "");
    }
    text_add(text, "</table></div>\n");
}

void table_as_csv(const struct table *table, struct text *text)
{
    for (size_t i = 0; i < table->cells.count; i++) {
        const char *cell = table->cells.items[i];
        const char first = cell[strspn(cell, " ")];
        const bool is_formula = first && strchr("=+-@", first);
        const char *quote = strpbrk(cell, "\",;") ? "\"" : "";
        text_printf(text, "%s%s", quote, is_formula ? "'" : "");
        text_add_filled(text, cell, (const char *const[]){"\""}, (const char *const[]){"\"\""}, 1);
        text_printf(text, "%s%s", quote, starts_row(table, i + 1) ? "\n" : ",");
    }
}

void table_free(struct table *table)
{
    words_free(&table->cells);
}
