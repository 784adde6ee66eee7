/* The search that the three bitboard variants share. A row is a 64-bit mask, and no swap is carried out.
 *
 * A window of cells can be made one colour if at most one of them is wrong, and that one has a neighbour
 * of the right colour outside the window.
 *
 * 1. Two bits tell the four letters apart, so the board is two bit planes. Comparing the planes with
 *    shifted copies of themselves answers "does this cell equal that neighbour?" for all cells and all
 *    colours at once.
 *
 * 2. For each starting cell i along a line, two masks record
 *        solid(d)    cells i to i + d are equal;
 *        bridged(m)  cells i to i + m + 1 can be made equal, with no wrong cell at either end.
 *    For d up to m, a window is bridged(m + d) if it is bridged(m) and then solid(d), or the other way
 *    round: the wrong cell lies in one of the two bridged parts.
 *
 * 3. A longer bridged window always holds a shorter one. So double m until none is left, and then bisect.
 *    A run of 50 takes ten steps.
 *
 * 4. A window with its wrong cell at an end beats that only if the rest of it is solid and just as long.
 *
 * O(N log N) word operations. Before including this file, define
 *    lanes            a type of one or more uint64_t, each of which holds a row
 *    BITBOARD_TARGET  the attribute that switches on its instruction set
 * and afterwards read_row() and any(). */
#pragma once

#include "problems/candy/candy.h"

#include <string.h>

#define BITBOARD static inline __attribute__((always_inline)) BITBOARD_TARGET

enum {
    LANES = sizeof(lanes) / 8,
    MARGIN = 8, /* rows above the first and below the last, so that neighbours can always be loaded */
    HEIGHT = 56,
    DOUBLINGS = 6, /* lengths 1 to 32 */
};

/* One bit for each cell. */
struct mask {
    _Alignas(64) uint64_t rows[MARGIN + HEIGHT + MARGIN];
};

struct planes {
    struct mask low, high, on_board;
};

enum direction { ACROSS, DOWN };

/* One fact, along the rows and along the columns. */
struct fact {
    struct mask along[2];
};

/* Bit c of `*low` and `*high` becomes bit 0 and bit 1 of letter c. */
BITBOARD void read_row(const char *letters, uint64_t *low, uint64_t *high);

BITBOARD bool any(lanes bits);

BITBOARD lanes load(const struct mask *mask, int row)
{
    lanes bits;
    memcpy(&bits, &mask->rows[MARGIN + row], sizeof bits);
    return bits;
}

BITBOARD void store(struct mask *mask, int row, lanes bits)
{
    memcpy(&mask->rows[MARGIN + row], &bits, sizeof bits);
}

/* For each cell of these rows, the bit of the cell that is `along` its line and `aside` from it. */
BITBOARD lanes look(const struct mask *mask, int row, int along, int aside, enum direction direction)
{
    const lanes bits = load(mask, row + (direction == ACROSS ? aside : along));
    const int right = direction == ACROSS ? along : aside;
    return right < 0 ? bits << -right : bits >> right;
}

/* The same for a distance along the line that is not a constant. It is never negative, which saves a test. */
BITBOARD lanes ahead(const struct mask *mask, int row, int distance, enum direction direction)
{
    return direction == ACROSS ? load(mask, row) >> distance : load(mask, row + distance);
}

/* Whether that cell is on the board, and has this one's colour. */
BITBOARD lanes agrees(const struct planes *planes, int row, int along, int aside, enum direction direction)
{
    return ~((load(&planes->low, row) ^ look(&planes->low, row, along, aside, direction)) |
             (load(&planes->high, row) ^ look(&planes->high, row, along, aside, direction))) &
           look(&planes->on_board, row, along, aside, direction);
}

/* Whether the next cell, or with a step of -1 the one before, has this one's colour beside it. */
BITBOARD lanes has_donor(const struct planes *planes, int row, int step, enum direction direction)
{
    return agrees(planes, row, step, -1, direction) | agrees(planes, row, step, 1, direction);
}

/* The rows off the board that a comparison may load. */
BITBOARD void clear_around(struct mask *mask, int size)
{
    memset(&mask->rows[MARGIN - 2], 0, 2 * sizeof *mask->rows);
    memset(&mask->rows[MARGIN + size], 0, (LANES + 2) * sizeof *mask->rows);
}

BITBOARD void read_planes(const struct board *board, struct planes *planes)
{
    const int size = board->size;
    for (int row = 0; row < size; row += LANES)
        store(&planes->on_board, row, (lanes){0} | (((uint64_t)1 << size) - 1));
    clear_around(&planes->on_board, size);
    clear_around(&planes->low, size);
    clear_around(&planes->high, size);
#pragma GCC unroll 5
    for (int row = 0; row < size; row++)
        read_row(board->cells[row], &planes->low.rows[MARGIN + row], &planes->high.rows[MARGIN + row]);
}

/* Loads down a column may run one vector past the rows that were written. */
BITBOARD void close_fact(struct fact *fact, int row)
{
    store(&fact->along[DOWN], row, (lanes){0});
}

BITBOARD lanes begin(struct fact *solid, struct fact *bridged, const struct planes *planes, int row,
                     enum direction direction)
{
    const lanes next = agrees(planes, row, 1, 0, direction);
    const lanes three = (next | has_donor(planes, row, 1, direction)) & agrees(planes, row, 2, 0, direction);
    store(&solid->along[direction], row, next);
    store(&bridged->along[direction], row, three);
    return three;
}

/* Makes solid(1) and bridged(1), and returns whether anything is bridged. */
BITBOARD bool compare_neighbours(struct fact *restrict solid, struct fact *restrict bridged,
                                 const struct planes *planes, int size)
{
    lanes found = {0};
    int row = 0;
    for (; row < size; row += LANES)
        found |= begin(solid, bridged, planes, row, ACROSS) | begin(solid, bridged, planes, row, DOWN);
    close_fact(solid, row);
    close_fact(bridged, row);
    return any(found);
}

/* From solid(d), makes solid(d + more), for `more` up to d. Returns whether there is any. */
BITBOARD bool lengthen_solid(struct fact *restrict longer, const struct fact *solid, int d, int more,
                             int size)
{
    lanes found = {0};
#pragma GCC unroll 2
    for (enum direction direction = ACROSS; direction <= DOWN; direction++) {
        const struct mask *part = &solid->along[direction];
        int row = 0;
        for (; row < (direction == ACROSS ? size : size - d - more); row += LANES) {
            const lanes bits = load(part, row) & ahead(part, row, more, direction);
            store(&longer->along[direction], row, bits);
            found |= bits;
        }
        if (direction == DOWN)
            close_fact(longer, row);
    }
    return any(found);
}

/* From bridged(m) and solid(d), makes bridged(m + d). Returns whether there is any. */
BITBOARD bool lengthen_bridged(struct fact *restrict longer, const struct fact *bridged, int m,
                               const struct fact *solid, int d, int size)
{
    if (m + d + 2 > size)
        return false;
    lanes found = {0};
#pragma GCC unroll 2
    for (enum direction direction = ACROSS; direction <= DOWN; direction++) {
        const struct mask *mended = &bridged->along[direction];
        const struct mask *whole = &solid->along[direction];
        int row = 0;
        for (; row < (direction == ACROSS ? size : size - m - d - 1); row += LANES) {
            const lanes bits = (load(mended, row) & ahead(whole, row, m + 1, direction)) |
                               (load(whole, row) & ahead(mended, row, d, direction));
            store(&longer->along[direction], row, bits);
            found |= bits;
        }
        if (direction == DOWN)
            close_fact(longer, row);
    }
    return any(found);
}

/* Whether the cell just past either end of a run in solid(d) can take the run's colour. */
BITBOARD bool can_mend_an_end(const struct fact *solid, int d, const struct planes *planes, int size)
{
    lanes found = {0};
#pragma GCC unroll 2
    for (enum direction direction = ACROSS; direction <= DOWN; direction++) {
        for (int row = 0; row < (direction == ACROSS ? size : size - d); row += LANES) {
            const lanes runs = load(&solid->along[direction], row);
            if (!any(runs))
                continue;
            const int last = direction == ACROSS ? row : row + d;
            const lanes front = has_donor(planes, row, -1, direction) | agrees(planes, row, -2, 0, direction);
            const lanes back = has_donor(planes, last, 1, direction) | agrees(planes, last, 2, 0, direction);
            found |= runs & (front | back >> (direction == ACROSS ? d : 0));
        }
    }
    return any(found);
}

static BITBOARD_TARGET int bitboard_solve(const struct board *board)
{
    const int size = board->size;
    struct planes planes;
    struct fact solid[DOUBLINGS]; /* solid[k] is solid(2^k) */
    struct fact bridged[2];       /* the best so far, and room for a trial */
    int best = 0;
    read_planes(board, &planes);
    if (!compare_neighbours(&solid[0], &bridged[best], &planes, size))
        return 2 + can_mend_an_end(&solid[0], 1, &planes, size); /* from 3 by 3 up, some swap makes a pair */

    int top = 0;
    while (lengthen_bridged(&bridged[!best], &bridged[best], 1 << top, &solid[top], 1 << top, size)) {
        best = !best;
        lengthen_solid(&solid[top + 1], &solid[top], 1 << top, 1 << top, size);
        top++;
    }
    /* Each step of the bisection is a coin toss to the branch predictor, so it is taken by arithmetic. */
    int m = 1 << top;
    for (int k = top - 1; k >= 0; k--) {
        const bool is_longer = lengthen_bridged(&bridged[!best], &bridged[best], m, &solid[k], 1 << k, size);
        best ^= is_longer;
        m += is_longer << k;
    }
    const int length = m + 2;
    struct fact *as_long = &bridged[0]; /* free now, so it can hold solid(m + 1) */
    if (!lengthen_solid(as_long, &solid[top], 1 << top, m + 1 - (1 << top), size))
        return length;
    return length + can_mend_an_end(as_long, m + 1, &planes, size);
}
