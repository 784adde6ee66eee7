#include "harness/shrink/sheet.h"

#include <ctype.h>

static struct cell read_cell(const char *start, const char *end, size_t line)
{
    enum { SAFE_DIGITS = 18 };
    struct cell cell = {.start = start, .line = line};
    while (start + cell.length < end && start[cell.length] != ' ' && start[cell.length] != '\n')
        cell.length++;
    const char *digits = start + (*start == '-');
    char *rest;
    cell.value = strtoll(start, &rest, 10);
    cell.is_integer = isdigit((unsigned char)*digits) && rest == start + cell.length &&
                      rest - digits <= SAFE_DIGITS + (*digits == '1') && (*digits != '0' || cell.length == 1);
    return cell;
}

void sheet_read(struct sheet *sheet, const GString *text)
{
    if (!sheet->text)
        sheet->text = g_string_new(NULL);
    text_copy(sheet->text, text);
    sheet->cells.count = sheet->lines.count = 0;
    const char *at = sheet->text->str;
    const char *const end = at + text->len;
    while (at < end) {
        const size_t first = sheet->cells.count;
        while (at < end && *at != '\n') {
            const struct cell cell = read_cell(at, end, sheet->lines.count);
            if (cell.length > 0)
                LIST_PUSH(&sheet->cells, cell);
            at += MAX(cell.length, 1);
        }
        LIST_PUSH(&sheet->lines, (struct line){first, sheet->cells.count - first, false});
        at += at < end;
    }
}

static void write_cell(const struct cell *cell, GString *text)
{
    if (text->len > 0 && text->str[text->len - 1] != '\n')
        g_string_append_c(text, ' ');
    if (cell->is_changed) {
        text_add_integer(text, cell->new_value);
        return;
    }
    const size_t resume = cell->cut_from + cell->cut_length;
    g_string_append_len(text, cell->start, (gssize)cell->cut_from);
    g_string_append_len(text, cell->start + resume, (gssize)(cell->length - resume));
}

void sheet_write(struct sheet *sheet, GString *text)
{
    g_string_truncate(text, 0);
    for (size_t i = 0; i < sheet->lines.count; i++) {
        struct line *line = &sheet->lines.items[i];
        for (size_t j = line->first; j < line->first + line->count; j++) {
            struct cell *cell = &sheet->cells.items[j];
            if (!line->is_dropped && !cell->is_dropped)
                write_cell(cell, text);
            cell->is_dropped = cell->is_changed = false;
            cell->cut_from = cell->cut_length = 0;
        }
        if (!line->is_dropped)
            g_string_append_c(text, '\n');
        line->is_dropped = false;
    }
}

void sheet_free(struct sheet *sheet)
{
    text_free(sheet->text);
    free(sheet->cells.items);
    free(sheet->lines.items);
}
