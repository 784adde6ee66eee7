/* The parts that the candy mutants get right. */
#pragma once

#include "problems/candy/candy.h"

/* Cell i of a line: rows come first, and then columns. */
static inline int cell_of(const struct board *board, int line, int i)
{
    return line < board->size ? board->cells[line][i] : board->cells[i][line - board->size];
}

static inline int longest_run(const struct board *board)
{
    int best = 1;
    for (int line = 0; line < 2 * board->size; line++) {
        for (int i = 1, run = 1; i < board->size; i++) {
            run = cell_of(board, line, i) == cell_of(board, line, i - 1) ? run + 1 : 1;
            best = MAX(best, run);
        }
    }
    return best;
}

/* The cell (row, column) with the one below it, or else the one to its right. */
struct swap {
    int row, column;
    bool is_down;
};

static inline bool next_swap(struct swap *swap, int size)
{
    do {
        swap->is_down = !swap->is_down;
        swap->column += !swap->is_down;
        if (swap->column == size)
            *swap = (struct swap){swap->row + 1, 0, false};
    } while (swap->row < size && (swap->is_down ? swap->row : swap->column) == size - 1);
    return swap->row < size;
}

#define FOR_EACH_SWAP(swap, size) for (struct swap swap = {0, -1, true}; next_swap(&(swap), size);)

static inline void carry_out(struct board *board, struct swap swap)
{
    char *a = &board->cells[swap.row][swap.column];
    char *b = &board->cells[swap.row + swap.is_down][swap.column + !swap.is_down];
    const char kept = *a;
    *a = *b;
    *b = kept;
}

static inline int best_scan_after_a_swap(const struct board *original, int (*scan)(const struct board *board))
{
    struct board board = *original;
    int best = 0;
    FOR_EACH_SWAP (swap, board.size) {
        carry_out(&board, swap);
        const int found = scan(&board);
        best = MAX(best, found);
        carry_out(&board, swap);
    }
    return best;
}

static inline int run_through(const struct board *board, int line, int i)
{
    int first = i;
    int last = i;
    while (first > 0 && cell_of(board, line, first - 1) == cell_of(board, line, i))
        first--;
    while (last + 1 < board->size && cell_of(board, line, last + 1) == cell_of(board, line, i))
        last++;
    return last - first + 1;
}

/* The right answer, if every swap is allowed. NULL allows them all. */
static inline int best_of_swaps(const struct board *original, bool (*is_allowed)(struct swap swap, int size))
{
    struct board board = *original;
    int best = longest_run(&board);
    FOR_EACH_SWAP (swap, board.size) {
        if (is_allowed && !is_allowed(swap, board.size))
            continue;
        carry_out(&board, swap);
        for (int far = 0; far < 2; far++) {
            const int row = swap.row + far * swap.is_down;
            const int column = swap.column + far * !swap.is_down;
            const int across = run_through(&board, row, column);
            const int down = run_through(&board, board.size + column, row);
            best = MAX(best, MAX(across, down));
        }
        carry_out(&board, swap);
    }
    return best;
}
