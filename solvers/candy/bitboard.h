/* The search that the three bitboard variants share. A row is a 64-bit mask, and no swap is carried out.
 *
 * A window of cells can be made one colour if at most one of them is wrong, and that one has a neighbour
 * of the right colour outside the window.
 *
 * 1. Two bits tell the four letters apart, so the board is two bit planes. Comparing the planes with
 *    shifted copies of themselves answers "does this cell equal that neighbour?" for all cells and all
 *    colours at once.
 *
 * 2. A `span` of length m records, for each starting cell i along a line,
 *        solid    cells i to i + m are equal;
 *        bridged  cells i to i + m + 1 can be made equal, with the odd one strictly inside.
 *    Two spans join into one of the summed length: it is solid if both halves are, and bridged if one half
 *    is bridged and the other solid.
 *
 * 3. A window of m + 2 cells can be completed if it is bridged, or solid with one end mended. If a window
 *    can, so can a shorter one. So double m until that fails, and then bisect. A run of 50 takes ten joins.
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
    LANES = sizeof(lanes) / sizeof(uint64_t),
    MARGIN = 8, /* rows above the first and below the last, so that neighbours can always be loaded */
    HEIGHT = 56,
    DOUBLINGS = 6, /* lengths 1 to 32 */
};

/* One bit for each cell. */
struct mask {
    _Alignas(64) uint64_t rows[MARGIN + HEIGHT + MARGIN];
};

struct planes {
    struct mask low, high;
};

enum direction { ACROSS, DOWN };

struct span {
    struct mask solid, bridged;
};

/* How a solid stretch can grow by one mended cell. */
struct ends {
    struct mask front; /* the cell before this one can take its colour */
    struct mask back;  /* the cell after this one can */
};

/* All that is known along one direction. spans[k] has length 2^k. */
struct lines {
    struct ends ends;
    struct span spans[DOUBLINGS];
    struct span spare[2];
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

/* For each cell of these rows, the bit of the cell `steps` further along its line. */
BITBOARD lanes ahead(const struct mask *mask, int row, int steps, enum direction direction)
{
    return direction == ACROSS ? load(mask, row) >> steps : load(mask, row + steps);
}

/* Whether each cell equals the one `down` rows below and `right` columns along, on the board or not. */
BITBOARD lanes same(const struct planes *planes, int row, int down, int right)
{
    const lanes low = load(&planes->low, row + down);
    const lanes high = load(&planes->high, row + down);
    return ~((load(&planes->low, row) ^ (right < 0 ? low << -right : low >> right)) |
             (load(&planes->high, row) ^ (right < 0 ? high << -right : high >> right)));
}

BITBOARD void read_planes(const struct board *board, struct planes *planes, struct mask *on_board)
{
    const uint64_t columns = ((uint64_t)1 << board->size) - 1;
    for (int row = 0; row < board->size; row++) {
        read_row(board->cells[row], &planes->low.rows[MARGIN + row], &planes->high.rows[MARGIN + row]);
        on_board->rows[MARGIN + row] = columns;
    }
}

/* Loads may run one vector past the rows that were written. */
BITBOARD void close_span(struct span *span, int row)
{
    store(&span->solid, row, (lanes){0});
    store(&span->bridged, row, (lanes){0});
}

/* Stores the span of length 1, and the ends. */
BITBOARD void begin(struct lines *lines, int row, lanes next, lanes next_but_one, lanes beside_next,
                    lanes front)
{
    const lanes mended = next | beside_next; /* the next cell has this one's colour, or can get it */
    store(&lines->spans[0].solid, row, next);
    store(&lines->spans[0].bridged, row, mended & next_but_one);
    store(&lines->ends.back, row, mended | next_but_one);
    store(&lines->ends.front, row, front);
}

BITBOARD void compare_neighbours(const struct planes *planes, const struct mask *on_board, int size,
                                 struct lines lines[2])
{
    int row = 0;
    for (; row < size; row += LANES) {
        const lanes here = load(on_board, row);
        const lanes above = load(on_board, row - 1) & here;
        const lanes below = load(on_board, row + 1);

        /* Which cells equal their neighbour to the east, the one after that, and so on. */
        const lanes east = same(planes, row, 0, 1) & here >> 1;
        const lanes east_2 = same(planes, row, 0, 2) & here >> 2;
        const lanes south = same(planes, row, 1, 0) & below;
        const lanes south_2 = same(planes, row, 2, 0) & load(on_board, row + 2);
        const lanes north_2 = same(planes, row, -2, 0) & load(on_board, row - 2) & here;
        const lanes north_east = same(planes, row, -1, 1) & above >> 1;
        const lanes south_east = same(planes, row, 1, 1) & below >> 1;
        const lanes north_west = same(planes, row, -1, -1) & above << 1 & here;
        const lanes south_west = same(planes, row, 1, -1) & below << 1 & here;

        begin(&lines[ACROSS], row, east, east_2, north_east | south_east,
              north_west | south_west | east_2 << 2);
        begin(&lines[DOWN], row, south, south_2, south_west | south_east, north_west | north_east | north_2);
    }
    close_span(&lines[ACROSS].spans[0], row);
    close_span(&lines[DOWN].spans[0], row);
    store(&lines[DOWN].ends.back, row, (lanes){0});
}

/* Where a window of length + 2 cells can be completed, given a span of that length. */
BITBOARD lanes completable(lanes solid, lanes bridged, const struct ends *ends, int row, int length,
                           enum direction direction)
{
    return bridged | (solid & (load(&ends->front, row) | ahead(&ends->back, row, length, direction)));
}

/* Joins `a`, of length m, and `b`, of length n. Returns whether m + n + 2 cells can be made equal. */
BITBOARD bool join(struct span *restrict joined, const struct span *a, int m, const struct span *b, int n,
                   const struct ends *ends, int size, enum direction direction)
{
    const int rows = direction == ACROSS ? size : size - m - n;
    lanes found = {0};
    int row = 0;
    for (; row < rows; row += LANES) {
        const lanes solid = load(&a->solid, row) & ahead(&b->solid, row, m, direction);
        const lanes bridged = (load(&a->bridged, row) & ahead(&b->solid, row, m + 1, direction)) |
                              (load(&a->solid, row) & ahead(&b->bridged, row, m, direction));
        store(&joined->solid, row, solid);
        store(&joined->bridged, row, bridged);
        found |= completable(solid, bridged, ends, row, m + n, direction);
    }
    close_span(joined, row);
    return any(found);
}

BITBOARD bool three_can_be_equal(const struct lines *lines, int size, enum direction direction)
{
    const struct span *first = &lines->spans[0];
    for (int row = 0; row < size; row += LANES)
        if (any(completable(load(&first->solid, row), load(&first->bridged, row), &lines->ends, row, 1,
                            direction)))
            return true;
    return false;
}

BITBOARD int longest_along(struct lines *lines, int size, enum direction direction)
{
    if (!three_can_be_equal(lines, size, direction))
        return 2; /* which any board of three by three or more allows, in one direction or the other */

    struct span *const spans = lines->spans;
    int k = 0;
    while ((2 << k) + 2 <= size &&
           join(&spans[k + 1], &spans[k], 1 << k, &spans[k], 1 << k, &lines->ends, size, direction))
        k++;

    const struct span *best = &spans[k];
    int length = 1 << k;
    while (k-- > 0) {
        struct span *trial = &lines->spare[best == &lines->spare[0]];
        if (length + (1 << k) + 2 <= size &&
            join(trial, best, length, &spans[k], 1 << k, &lines->ends, size, direction)) {
            best = trial;
            length += 1 << k;
        }
    }
    return length + 2;
}

static BITBOARD_TARGET int bitboard_solve(const struct board *board)
{
    struct planes planes = {0};
    struct mask on_board = {0};
    struct lines lines[2];
    read_planes(board, &planes, &on_board);
    compare_neighbours(&planes, &on_board, board->size, lines);
    const int across = longest_along(&lines[ACROSS], board->size, ACROSS);
    const int down = longest_along(&lines[DOWN], board->size, DOWN);
    return MAX(across, down);
}
