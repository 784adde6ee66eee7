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

struct span {
    struct mask solid, bridged;
};

/* How a solid stretch can grow by one mended cell. */
struct ends {
    struct mask front; /* the cell before this one can take its colour */
    struct mask back;  /* the cell after this one can */
};

/* All that is known along one direction. spans[k] has length 2^k, but for two spare ones at the end. */
struct lines {
    struct ends ends;
    struct span spans[DOUBLINGS + 2];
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

/* The rows off the board that a comparison may load. */
BITBOARD void clear_around(struct mask *mask, int size)
{
    memset(&mask->rows[MARGIN - 2], 0, 2 * sizeof *mask->rows);
    memset(&mask->rows[MARGIN + size], 0, (LANES + 2) * sizeof *mask->rows);
}

BITBOARD void read_planes(const struct board *board, struct planes *planes)
{
    const int size = board->size;
    const uint64_t columns = ((uint64_t)1 << size) - 1;
    clear_around(&planes->low, size);
    clear_around(&planes->high, size);
    for (int row = 0; row < size; row += LANES)
        store(&planes->on_board, row, (lanes){0} | columns);
    clear_around(&planes->on_board, size);
#pragma GCC unroll 5
    for (int row = 0; row < size; row++)
        read_row(board->cells[row], &planes->low.rows[MARGIN + row], &planes->high.rows[MARGIN + row]);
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

BITBOARD void compare_neighbours(const struct planes *planes, int size, struct lines lines[2])
{
    const struct mask *on_board = &planes->on_board;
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

/* Joins `a`, of length m, and `b`, of length n. Returns 0 unless m + n + 2 cells can be made equal. */
BITBOARD lanes join(struct span *restrict joined, const struct span *a, int m, const struct span *b, int n,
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
    return found;
}

BITBOARD bool three_can_be_equal(const struct lines lines[2], int size)
{
    for (int row = 0; row < size; row += LANES) {
        lanes found = {0};
        for (enum direction direction = ACROSS; direction <= DOWN; direction++) {
            const struct span *first = &lines[direction].spans[0];
            found |= completable(load(&first->solid, row), load(&first->bridged, row), &lines[direction].ends,
                                 row, 1, direction);
        }
        if (any(found))
            return true;
    }
    return false;
}

/* Makes spans[joined] of spans[a], of length m, and spans[k]. Returns whether that can be completed. */
BITBOARD bool join_both(struct lines lines[2], int joined, int a, int m, int k, int size)
{
    return m + (1 << k) + 2 <= size &&
           any(join(&lines[ACROSS].spans[joined], &lines[ACROSS].spans[a], m, &lines[ACROSS].spans[k], 1 << k,
                    &lines[ACROSS].ends, size, ACROSS) |
               join(&lines[DOWN].spans[joined], &lines[DOWN].spans[a], m, &lines[DOWN].spans[k], 1 << k,
                    &lines[DOWN].ends, size, DOWN));
}

BITBOARD int longest_window(struct lines lines[2], int size)
{
    if (!three_can_be_equal(lines, size))
        return 2; /* which any board of three by three or more allows */

    int k = 0;
    while (join_both(lines, k + 1, k, 1 << k, k, size))
        k++;

    int best = k;
    int length = 1 << k;
    while (k-- > 0) {
        const int spare = DOUBLINGS + (best == DOUBLINGS);
        if (join_both(lines, spare, best, length, k, size)) {
            best = spare;
            length += 1 << k;
        }
    }
    return length + 2;
}

static BITBOARD_TARGET int bitboard_solve(const struct board *board)
{
    struct planes planes;
    struct lines lines[2];
    read_planes(board, &planes);
    compare_neighbours(&planes, board->size, lines);
    return longest_window(lines, board->size);
}
