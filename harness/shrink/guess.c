/* Passes for a problem with a validator but no format. They guess at the structure (a count, and the
 * lines, tokens or characters that it counts), and the validator throws out the wrong guesses. */
#include "harness/shrink/shrinker.h"

#include "harness/shrink/sheet.h"

enum { HEADER_TOKENS = 4, MOST_MISSES = 24, MOST_COUNTS = 48, READABLE = 2000, LONGEST_CASE = 12 };

struct guesser {
    struct shrinker *shrinker;
    struct sheet sheet;
};

/* One reading of what a count stands for. */
struct guess {
    size_t wide_lines; /* how many of the later lines that are as wide as the count shrink with it */
    int line_offset;   /* counted lines begin this far below the count; -1 if they end the file; 0 if none */
    int lines_short;   /* 1 if there is one line fewer than the count, as in a tree */
    bool clamps;       /* later numbers that could be indices are kept within the count */
};

static const struct guess guesses[] = {
    {1, 0, 0, false}, {0, 1, 0, false},         {0, -1, 0, false}, {SIZE_MAX, 1, 0, false},
    {2, 0, 0, false}, {SIZE_MAX, 0, 0, false},  {1, 0, 0, true},   {0, 2, 0, false},
    {0, 1, 0, true},  {SIZE_MAX, -1, 0, false}, {0, 3, 0, false},  {SIZE_MAX, 0, 0, true},
    {0, 1, 1, false}, {1, -1, 1, false},        {0, 0, 0, true},
};

static bool submit(struct guesser *guesser)
{
    struct shrinker *shrinker = guesser->shrinker;
    sheet_write(&guesser->sheet, shrinker->candidate.text);
    const bool kept = shrinker_try(shrinker, FORM_TEXT);
    if (kept)
        sheet_read(&guesser->sheet, shrinker->best->text);
    return kept;
}

static void with_sheet(struct shrinker *shrinker, void (*pass)(struct guesser *))
{
    struct guesser guesser = {.shrinker = shrinker};
    sheet_read(&guesser.sheet, shrinker->best->text);
    pass(&guesser);
    sheet_free(&guesser.sheet);
}

static struct cell *cell_at(const struct guesser *guesser, size_t index)
{
    return &guesser->sheet.cells.items[index];
}

static bool has_cell(const struct guesser *guesser, size_t index)
{
    return index < guesser->sheet.cells.count && shrinker_may_go_on(guesser->shrinker);
}

static bool could_count(const struct guesser *guesser, size_t index)
{
    const struct cell *cell = cell_at(guesser, index);
    const struct line *line = &guesser->sheet.lines.items[cell->line];
    return cell->is_integer && cell->value >= 1 && (size_t)cell->value <= guesser->sheet.text->len &&
           (line->count <= HEADER_TOKENS || (index == line->first && line->count == (size_t)cell->value + 1));
}

/* Drops a run from each line that has `width` tokens or one word of that length. Returns how many. */
static size_t narrow_lines(struct sheet *sheet, size_t count_at, size_t most, size_t from, size_t length)
{
    const struct cell *count = &sheet->cells.items[count_at];
    const size_t width = (size_t)count->value;
    size_t found = 0;
    for (size_t i = count->line; i < sheet->lines.count && found < most; i++) {
        const size_t first = MAX(sheet->lines.items[i].first, count_at + 1);
        const size_t tokens = sheet->lines.items[i].first + sheet->lines.items[i].count - first;
        struct cell *cells = &sheet->cells.items[first];
        if (tokens == width && (i > count->line || count_at == sheet->lines.items[i].first)) {
            for (size_t j = from; j < from + length; j++)
                cells[j].is_dropped = true;
            found++;
        } else if (tokens == 1 && cells->length == width) {
            cells->cut_from = from;
            cells->cut_length = length;
            found++;
        }
    }
    return found;
}

static bool drop_counted_lines(struct sheet *sheet, const struct cell *count, struct guess guess, size_t from,
                               size_t length)
{
    const size_t counted = (size_t)(count->value - guess.lines_short);
    if (count->line + counted >= sheet->lines.count || length > counted)
        return false;
    const size_t first =
        guess.line_offset < 0 ? sheet->lines.count - counted : count->line + (size_t)guess.line_offset;
    if (first + counted > sheet->lines.count)
        return false;
    for (size_t i = 0; i < length; i++)
        sheet->lines.items[first + MIN(from, counted - length) + i].is_dropped = true;
    return true;
}

/* Numbers on later short lines are taken for indices, and follow the elements they point at. */
static void renumber(struct sheet *sheet, size_t count_at, int64_t from, int64_t length)
{
    const struct cell *count = &sheet->cells.items[count_at];
    for (size_t i = count_at + 1; i < sheet->cells.count; i++) {
        struct cell *cell = &sheet->cells.items[i];
        const size_t width = sheet->lines.items[cell->line].count;
        const bool is_header = cell->line == count->line || width == 1;
        if (cell->is_integer && width <= HEADER_TOKENS && cell->value <= count->value &&
            cell->value > (is_header ? count->value - length : from) &&
            !(is_header && sheet->lines.count > 3))
            cell_set(cell, MAX(cell->value - length, MIN(from + 1, count->value - length)));
    }
}

static bool try_guess(struct guesser *guesser, size_t count_at, struct guess guess, int64_t from,
                      int64_t length)
{
    struct sheet *sheet = &guesser->sheet;
    struct cell *count = cell_at(guesser, count_at);
    const bool applies =
        (!guess.line_offset || drop_counted_lines(sheet, count, guess, (size_t)from, (size_t)length)) &&
        (!guess.wide_lines ||
         narrow_lines(sheet, count_at, guess.wide_lines, (size_t)from, (size_t)length) > 0);
    if (!applies) {
        sheet_write(sheet, guesser->shrinker->candidate.text); /* only to clear the marks */
        return false;
    }
    if (guess.clamps)
        renumber(sheet, count_at, from, length);
    cell_set(count, count->value - length);
    return submit(guesser);
}

static void shrink_count(struct guesser *guesser, size_t count_at, struct guess guess)
{
    const uint64_t runs = guesser->shrinker->runs;
    int scales = 0;
    FOR_EACH_SCALE (length, MAX(cell_at(guesser, count_at)->value - 1, 1)) {
        const bool is_long = guesser->sheet.text->len > LONG_TEXT;
        if (is_long && ++scales > 2 && guesser->shrinker->runs == runs)
            return; /* the validator has let nothing through, so the guess is wrong */
        int misses = 0;
        for (int64_t end = cell_at(guesser, count_at)->value;
             end > 0 && misses < (is_long ? 2 : MOST_MISSES) && has_cell(guesser, count_at); end -= length) {
            if (length > cell_at(guesser, count_at)->value)
                break;
            misses = try_guess(guesser, count_at, guess, MAX(end - length, 0), length) ? 0 : misses + 1;
        }
    }
}

/* The first number may count test cases, each a block of lines whose length nothing states. */
static void drop_test_cases(struct guesser *guesser)
{
    struct sheet *sheet = &guesser->sheet;
    for (size_t first = 1; first < sheet->lines.count && first < READABLE / 10; first++) {
        for (size_t length = 2; first + length <= sheet->lines.count && length <= READABLE / 10; length++) {
            if (!has_cell(guesser, 0) || sheet->lines.items[0].count != 1 || !could_count(guesser, 0) ||
                cell_at(guesser, 0)->value < 2)
                return;
            /* Either this block goes, or it alone stays. A block ends where one like it begins. */
            const bool ends_file = first + length == sheet->lines.count;
            const size_t head = sheet->lines.items[1].count;
            if (sheet->lines.items[first].count != head ||
                (!ends_file && sheet->lines.items[first + length].count != head))
                continue;
            for (size_t i = 1; i < sheet->lines.count; i++)
                sheet->lines.items[i].is_dropped = i < first || i >= first + length;
            cell_set(cell_at(guesser, 0), 1);
            if (submit(guesser) || length > LONGEST_CASE)
                continue;
            for (size_t i = first; i < first + length; i++)
                sheet->lines.items[i].is_dropped = true;
            cell_set(cell_at(guesser, 0), cell_at(guesser, 0)->value - 1);
            if (submit(guesser))
                length = 1;
        }
    }
}

static void guess_counts(struct guesser *guesser)
{
    for (size_t at = 0, tried = 0; has_cell(guesser, at) && tried < MOST_COUNTS; at++) {
        tried += could_count(guesser, at);
        for (size_t i = 0; i < COUNT(guesses) && has_cell(guesser, at) && could_count(guesser, at); i++)
            shrink_count(guesser, at, guesses[i]);
        if (at == 0)
            drop_test_cases(guesser);
    }
}

static bool is_edge(const struct sheet *sheet, size_t line, int64_t vertices)
{
    const struct line *row = &sheet->lines.items[line];
    if (row->count < 2 || row->count > HEADER_TOKENS)
        return false;
    const struct cell *ends = &sheet->cells.items[row->first];
    return ends[0].is_integer && ends[1].is_integer && MIN(ends[0].value, ends[1].value) >= 0 &&
           MAX(ends[0].value, ends[1].value) <= vertices;
}

/* Contracts the edge on one line: its higher end joins its lower, and later labels close the gap. */
static bool try_contraction(struct guesser *guesser, size_t count_at, size_t line, bool counts_edges,
                            size_t wide_lines)
{
    struct sheet *sheet = &guesser->sheet;
    struct cell *count = cell_at(guesser, count_at);
    const struct cell *ends = cell_at(guesser, sheet->lines.items[line].first);
    const int64_t kept = MIN(ends[0].value, ends[1].value);
    const int64_t lost = MAX(ends[0].value, ends[1].value);
    if (lost == 0 || (counts_edges && (count[1].line != count->line || !count[1].is_integer)))
        return false;
    for (size_t i = count->line + 1 + wide_lines; i < sheet->lines.count; i++) {
        for (size_t end = 0; end < 2 && is_edge(sheet, i, count->value); end++) {
            struct cell *cell = cell_at(guesser, sheet->lines.items[i].first + end);
            cell_set(cell, cell->value == lost ? kept : cell->value - (cell->value > lost));
        }
    }
    narrow_lines(sheet, count_at, wide_lines, (size_t)lost - 1, 1);
    sheet->lines.items[line].is_dropped = true;
    if (counts_edges)
        cell_set(&count[1], count[1].value - 1);
    cell_set(count, count->value - 1);
    return submit(guesser);
}

static void guess_vertices(struct guesser *guesser)
{
    const struct sheet *sheet = &guesser->sheet;
    for (size_t at = 0; at < 2; at++) {
        for (size_t line = sheet->lines.count;
             has_cell(guesser, at) && line-- > cell_at(guesser, at)->line + 1;) {
            for (size_t way = 0; way < 4 && could_count(guesser, at); way++)
                if (!is_edge(sheet, line, cell_at(guesser, at)->value) ||
                    try_contraction(guesser, at, line, way & 1, way >> 1))
                    break;
        }
    }
}

/* For inputs that state no count: lines up to the end of the file, or a word of any length. */
static void drop_text(struct guesser *guesser)
{
    struct sheet *sheet = &guesser->sheet;
    FOR_EACH_SCALE (length, (int64_t)sheet->lines.count / 2) {
        for (size_t at = 0, misses = 0; at + (size_t)length <= sheet->lines.count && misses < MOST_MISSES;) {
            for (size_t i = 0; i < (size_t)length; i++)
                sheet->lines.items[at + i].is_dropped = true;
            misses = submit(guesser) ? 0 : misses + 1;
            at += misses ? (size_t)length : 0;
        }
    }
    for (size_t at = 0; has_cell(guesser, at) && at < READABLE / 10; at++) {
        cell_at(guesser, at)->is_dropped = sheet->lines.items[cell_at(guesser, at)->line].count > 1;
        if (submit(guesser))
            continue;
        FOR_EACH_SCALE (length,
                        cell_at(guesser, at)->is_integer ? 0 : (int64_t)cell_at(guesser, at)->length / 2) {
            for (size_t from = 0; has_cell(guesser, at) && (size_t)length < cell_at(guesser, at)->length &&
                                  from + (size_t)length <= cell_at(guesser, at)->length;) {
                cell_at(guesser, at)->cut_from = from;
                cell_at(guesser, at)->cut_length = (size_t)length;
                from += submit(guesser) ? 0 : (size_t)length;
            }
        }
    }
}

static bool try_value(struct guesser *guesser, size_t at, int64_t value)
{
    cell_set(cell_at(guesser, at), value);
    return submit(guesser);
}

static void lower_tokens(struct guesser *guesser)
{
    for (size_t at = 0; has_cell(guesser, at) && at < READABLE; at++) {
        int64_t fails = cell_at(guesser, at)->value;
        int64_t passes = fails < 0 ? -1 : 1;
        if (!cell_at(guesser, at)->is_integer || fails == 0 || try_value(guesser, at, 0) ||
            try_value(guesser, at, 1) || try_value(guesser, at, passes))
            continue;
        for (int64_t middle; (middle = passes + (fails - passes) / 2) != passes && has_cell(guesser, at);)
            *(try_value(guesser, at, middle) ? &fails : &passes) = middle;
    }
}

void shrink_guess_counts(struct shrinker *shrinker)
{
    with_sheet(shrinker, guess_counts);
}

void shrink_guess_vertices(struct shrinker *shrinker)
{
    with_sheet(shrinker, guess_vertices);
}

void shrink_drop_text(struct shrinker *shrinker)
{
    with_sheet(shrinker, drop_text);
}

void shrink_lower_tokens(struct shrinker *shrinker)
{
    with_sheet(shrinker, lower_tokens);
}
