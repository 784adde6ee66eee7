/* Swap, then look only along the lines through the two cells that changed.
 *
 * A run that avoids both cells was on the board before the swap, and one first scan counts all those.
 * O(N^2 * L) for runs of length L. */
#include "problems/candy/candy.h"

#include <string.h>

/* The board as one array, inside a border of zeros that ends every run. */
enum { ACROSS = 1, DOWN = CANDY_ROW_BYTES, BORDERED_BYTES = (CANDY_MAX_SIZE + 2) * DOWN };

static int reach(const char *cell, ptrdiff_t step)
{
    int length = 0;
    for (const char *next = cell + step; *next == *cell; next += step)
        length++;
    return length;
}

static int best_through(const char *cell, int best)
{
    const int across = 1 + reach(cell, -ACROSS) + reach(cell, ACROSS);
    const int down = 1 + reach(cell, -DOWN) + reach(cell, DOWN);
    return MAX(best, MAX(across, down));
}

/* Measures each run once, from its first cell. */
static int best_starting_at(const char *cell, ptrdiff_t step, int best)
{
    const int length = cell[-step] == *cell ? 0 : 1 + reach(cell, step);
    return MAX(best, length);
}

static int best_after_swap(char *a, char *b, int best)
{
    const char first = *a;
    const char second = *b;
    if (second == 0 || second == first)
        return best;
    *a = second;
    *b = first;
    best = best_through(a, best_through(b, best));
    *a = first;
    *b = second;
    return best;
}

static int solve(const struct board *board)
{
    char bordered[BORDERED_BYTES];
    char *const cells = bordered + DOWN;
    const size_t bytes = (size_t)board->size * DOWN;
    memset(bordered, 0, DOWN);
    memcpy(cells, board->cells, bytes);
    memset(cells + bytes, 0, DOWN);

    int best = 1;
    for (char *row = cells; row < cells + bytes; row += DOWN) {
        for (char *cell = row; cell < row + board->size; cell++) {
            best = best_starting_at(cell, ACROSS, best_starting_at(cell, DOWN, best));
            best = best_after_swap(cell, cell + ACROSS, best_after_swap(cell, cell + DOWN, best));
        }
    }
    return best;
}

const struct candy_variant VARIANT = {
    .summary = "after each swap, look only along the lines through the two cells",
    .rank = 2,
    .solve = solve,
};
