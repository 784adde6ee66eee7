/* Draws a maze in the letters, or the numbers, of a format's grid. */
#include "generators/from_format/hacks.h"

static const char open_letters[] = "._";
static const char wall_letters[] = "#*Xx";

/* What each cell holds. */
struct legend {
    int64_t open, wall;
    int64_t marks[MAX_MARKS]; /* the start, the goal, and any others */
    int mark_count;
};

/* The place in the alphabet of the first of `letters` that is there, or -1. */
static int64_t find_letter(const struct word_item *word, const char *letters)
{
    for (; *letters; letters++) {
        const char *found = memchr(word->alphabet, *letters, (size_t)word->letter_count);
        if (found)
            return found - word->alphabet;
    }
    return -1;
}

bool maze_has_clear_walls(const struct item *cell)
{
    return cell->kind == ITEM_WORD &&
           (find_letter(&cell->word, open_letters) >= 0 || find_letter(&cell->word, wall_letters) >= 0);
}

static struct legend legend_of_letters(const struct item *row)
{
    const struct word_item *word = &row->word;
    struct legend legend = {.open = find_letter(word, open_letters), .wall = find_letter(word, wall_letters)};
    if (legend.open < 0)
        legend.open = legend.wall == 0 ? 1 : 0;
    if (legend.wall < 0)
        legend.wall = legend.open == 0 ? 1 : 0;
    /* With no once(), the last two letters of an alphabet such as ".#SE" are still the start and the goal. */
    const bool implies_marks = word->mark_count == 0 && word->letter_count <= 4 && maze_has_clear_walls(row);
    const int end = word->letter_count + word->mark_count;
    for (int letter = implies_marks ? 0 : word->letter_count; letter < end; letter++)
        if (letter != legend.open && letter != legend.wall)
            legend.marks[legend.mark_count++] = letter;
    return legend;
}

static struct legend legend_of_numbers(const struct item *cell)
{
    const struct range range = item_bounds(cell, NULL, (struct range){0, 1});
    const int64_t open = range_clamp(range, 0);
    return (struct legend){.open = open, .wall = open > range.low ? range.low : open + 1};
}

void hack_plan_maze(struct generator *generator, const struct sequence *maze)
{
    const struct item *cell = generator->outline.cell;
    struct range width;
    if (!walk_range(&generator->walk, maze->item->sequence.body, &width))
        return;
    const size_t rows = (size_t)maze->count.low;
    const size_t columns = (size_t)width.low;
    const size_t count = rows * columns;
    if (count == 0 || count > MAX_INPUT_VALUES)
        return;

    const struct legend legend = cell->kind == ITEM_WORD ? legend_of_letters(cell) : legend_of_numbers(cell);
    const bool is_swapped = generator->hack == &hack_swapped_serpentine;
    g_autofree bool *walls = g_new(bool, count);
    const size_t goal = generator->hack->grid(walls, rows, columns, &generator->rng);
    int64_t *cells = values_extend(&generator->maze, count);
    for (size_t i = 0; i < count; i++)
        cells[i] = walls[i] != is_swapped ? legend.wall : legend.open;
    for (int mark = 0; mark < legend.mark_count; mark++)
        cells[mark == 1 ? goal : (size_t)mark % count] = legend.marks[mark];
}
