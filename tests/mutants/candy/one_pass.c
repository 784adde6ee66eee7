#include "tests/mutants/candy/sound.h"

static bool lies_beside(const struct board *board, int line, int i, int colour)
{
    const int place = line % board->size;
    return (place > 0 && cell_of(board, line - 1, i) == colour) ||
           (place + 1 < board->size && cell_of(board, line + 1, i) == colour);
}

/* From `first` on, mending one cell. The mended one counts only once the scan has passed it. */
static int stretch(const struct board *board, int line, int first)
{
    const int colour = cell_of(board, line, first);
    int end = first;
    while (end < board->size && cell_of(board, line, end) == colour)
        end++;
    if (end + 1 >= board->size)
        return end - first;
    if (!lies_beside(board, line, end, colour))
        return end - first + (cell_of(board, line, end + 1) == colour);
    do
        end++;
    while (end < board->size && cell_of(board, line, end) == colour);
    return end - first;
}

static int solve(const struct board *board)
{
    int best = 1;
    for (int line = 0; line < 2 * board->size; line++) {
        for (int first = 0; first < board->size; first++) {
            const int run = stretch(board, line, first);
            best = MAX(best, run);
        }
    }
    return best;
}

const struct candy_variant VARIANT = {
    .summary = "a one-pass scan loses the candy that is swapped in at the line's end", .solve = solve};
