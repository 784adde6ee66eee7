/* The textbook method: for every adjacent pair, swap, scan all rows and columns, and swap back.
 *
 * Swapping two equal candies changes nothing, and for N >= 3 it never beats a real swap, so it is not
 * ruled out. O(N^4). */
#include "problems/candy/candy.h"

static int longest_run(const struct board *board)
{
    int longest = 1;
    for (int line = 0; line < board->size; line++) {
        int across = 1;
        int down = 1;
        for (int i = 1; i < board->size; i++) {
            across = board->cells[line][i] == board->cells[line][i - 1] ? across + 1 : 1;
            down = board->cells[i][line] == board->cells[i - 1][line] ? down + 1 : 1;
            longest = MAX(longest, MAX(across, down));
        }
    }
    return longest;
}

static void swap(char *a, char *b)
{
    const char held = *a;
    *a = *b;
    *b = held;
}

static int best_after_swap(struct board *board, char *a, char *b, int best)
{
    swap(a, b);
    const int longest = longest_run(board);
    swap(a, b);
    return MAX(best, longest);
}

static int solve(const struct board *input)
{
    struct board board = *input;
    int best = 1;
    for (int line = 0; line < board.size; line++) {
        for (int i = 1; i < board.size; i++) {
            best = best_after_swap(&board, &board.cells[line][i - 1], &board.cells[line][i], best);
            best = best_after_swap(&board, &board.cells[i - 1][line], &board.cells[i][line], best);
        }
    }
    return best;
}

const struct candy_variant VARIANT = {
    .summary = "the textbook method: scan the whole board after every swap",
    .rank = 1,
    .solve = solve,
};
