#include "bench/grid.h"

#include <math.h>

enum { MOST_HEADER_LINES = 3, LEAST_SIDE = 3 };

/* What a line holds: one word of `width` letters, or `width` numbers. */
struct line_shape {
    size_t width;
    bool is_numeric;
};

static const char *next_line(const char *line)
{
    const char *end = line + strcspn(line, "\n");
    return *end ? end + 1 : end;
}

/* The width is 0 if the line is neither. */
static struct line_shape shape_of(const char *line)
{
    size_t length = strcspn(line, "\r\n");
    while (length > 0 && line[length - 1] == ' ')
        length--;
    size_t words = 1;
    for (size_t i = 0; i < length; i++) {
        if (line[i] == ' ')
            words++;
        else if (!g_ascii_isgraph(line[i]))
            return (struct line_shape){0};
    }
    if (words == 1)
        return (struct line_shape){.width = length};
    const bool is_numeric = strspn(line, "0123456789-. ") >= length;
    return (struct line_shape){.width = is_numeric ? words : 0, .is_numeric = is_numeric};
}

static size_t count_like_lines(const char *line, struct line_shape shape)
{
    size_t count = 0;
    for (; *line; line = next_line(line)) {
        const struct line_shape other = shape_of(line);
        if (other.width != shape.width || other.is_numeric != shape.is_numeric)
            break;
        count++;
    }
    return count;
}

static bool header_mentions(const char *header, const char *end, size_t number)
{
    g_autofree char *wanted = g_strdup_printf("%zu", number);
    for (const char *word = header; word < end;) {
        const size_t length = strcspn(word, " \r\n");
        if (length == strlen(wanted) && memcmp(word, wanted, length) == 0)
            return true;
        word += length + 1;
    }
    return false;
}

static void copy_letters(struct grid *grid, const char *line)
{
    for (size_t row = 0; row < MIN(grid->rows, GRID_SHOWN); row++, line = next_line(line))
        g_ptr_array_add(grid->corner, g_strndup(line, MIN(grid->columns, GRID_SHOWN)));
}

static void shade_numbers(struct grid *grid, const char *line)
{
    const size_t rows = MIN(grid->rows, GRID_SHOWN);
    const size_t columns = MIN(grid->columns, GRID_SHOWN);
    double numbers[GRID_SHOWN][GRID_SHOWN];
    double least = INFINITY;
    double greatest = -INFINITY;
    for (size_t row = 0; row < rows; row++, line = next_line(line)) {
        const char *at = line;
        for (size_t column = 0; column < columns; column++) {
            char *end;
            const double number = g_ascii_strtod(at, &end);
            at = end;
            numbers[row][column] = CLAMP(number, -1e300, 1e300);
            least = MIN(least, numbers[row][column]);
            greatest = MAX(greatest, numbers[row][column]);
        }
    }
    const double range = greatest > least ? greatest - least : 1;
    for (size_t row = 0; row < rows; row++) {
        char *digits = g_malloc0(columns + 1);
        for (size_t column = 0; column < columns; column++)
            digits[column] = (char)('0' + lround(9 * (numbers[row][column] - least) / range));
        g_ptr_array_add(grid->corner, digits);
    }
}

struct grid *grid_find(const GString *input)
{
    const char *line = input->str;
    for (int skipped = 1; skipped <= MOST_HEADER_LINES; skipped++) {
        line = next_line(line);
        const struct line_shape shape = shape_of(line);
        if (shape.width < LEAST_SIDE || !header_mentions(input->str, line, shape.width))
            continue;
        const size_t rows = count_like_lines(line, shape);
        if (rows < LEAST_SIDE || !header_mentions(input->str, line, rows))
            continue;
        struct grid *grid = g_new(struct grid, 1);
        *grid = (struct grid){
            .rows = rows, .columns = shape.width, .is_numeric = shape.is_numeric, .corner = words_new()};
        if (shape.is_numeric)
            shade_numbers(grid, line);
        else
            copy_letters(grid, line);
        return grid;
    }
    return NULL;
}

struct grid *grid_copy(const struct grid *grid)
{
    struct grid *copy = g_memdup2(grid, sizeof *grid);
    g_ptr_array_ref(copy->corner);
    return copy;
}

void grid_free(struct grid *grid)
{
    if (!grid)
        return;
    words_free(grid->corner);
    g_free(grid);
}
