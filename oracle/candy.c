/* Carries out every swap that the statement allows, and measures the whole board after each.
 *
 * The board is kept twice, upright and transposed, so that one measure of columns serves for the rows
 * too. Sixteen columns are measured side by side, because the search can only be as fast as its oracle. */
#include "oracle/oracle.h"

#include "problems/candy/candy.h"

#include <string.h>

/* Comparing two of these gives -1 where the comparison holds, and 0 elsewhere. */
typedef signed char strip __attribute__((vector_size(16)));

enum { STRIP = sizeof(strip), STRIPS = CANDY_ROW_BYTES / STRIP };

union view {
    char cells[CANDY_MAX_SIZE][CANDY_ROW_BYTES];
    strip strips[CANDY_MAX_SIZE][STRIPS];
};

struct table {
    union view upright, transposed;
    int size;
    int best; /* the longest run seen so far */
};

static void put(struct table *table, int row, int column, char candy)
{
    table->upright.cells[row][column] = candy;
    table->transposed.cells[column][row] = candy;
}

/* Whether some column holds more than `length` equal candies on end. */
static bool column_run_exceeds(const union view *view, int size, int length)
{
    strip found = {0};
    for (int i = 0; i * STRIP < size; i++) {
        strip streak = {0}; /* how many candies above this one match it, without a break */
        strip reached = {0};
        for (int row = 1; row < size; row++) {
            streak = (streak + 1) & (view->strips[row][i] == view->strips[row - 1][i]);
            reached |= streak == (signed char)length;
        }
        found |= reached & (view->strips[0][i] != 0); /* not in the padding */
    }
    return memcmp(&found, &(strip){0}, STRIP) != 0;
}

/* "The longest run of one colour, in a row or a column." */
static void measure(struct table *table)
{
    while (table->best < table->size && (column_run_exceeds(&table->upright, table->size, table->best) ||
                                         column_run_exceeds(&table->transposed, table->size, table->best)))
        table->best++;
}

/* "Swap one side-by-side pair of different colours." Returns whether this is such a pair. */
static bool try_swap(struct table *table, int row, int column, int other_row, int other_column)
{
    if (other_row == table->size || other_column == table->size)
        return false;
    const char candy = table->upright.cells[row][column];
    const char other = table->upright.cells[other_row][other_column];
    if (candy == other)
        return false;
    put(table, row, column, other);
    put(table, other_row, other_column, candy);
    measure(table);
    put(table, row, column, candy);
    put(table, other_row, other_column, other);
    return true;
}

int candy_oracle(const void *input)
{
    const struct board *board = input;
    struct table table;
    table.size = board->size;
    table.best = 1;
    memset(&table.upright, 0, (size_t)board->size * CANDY_ROW_BYTES);
    memset(&table.transposed, 0, (size_t)board->size * CANDY_ROW_BYTES);
    for (int row = 0; row < board->size; row++)
        for (int column = 0; column < board->size; column++)
            put(&table, row, column, board->cells[row][column]);

    bool has_swapped = false;
    for (int row = 0; row < board->size; row++) {
        for (int column = 0; column < board->size; column++) {
            has_swapped |= try_swap(&table, row, column, row, column + 1);
            has_swapped |= try_swap(&table, row, column, row + 1, column);
        }
    }
    return has_swapped ? table.best : board->size; /* with no pair to swap, the board is one colour */
}
