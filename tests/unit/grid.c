/* Finding the grid in an input, for its picture. */
#include "bench/grid.h"
#include "tests/support/shell.h"

UNIT_SUITE(grid);

/* Its rows joined by "/", or "none". */
static void assert_grid(const char *input, const char *wanted)
{
    g_autoptr(GString) text = g_string_new(input);
    struct grid *grid = grid_find(text);
    g_autofree char *found = grid ? words_join(grid->corner, "/") : g_strdup("none");
    cr_assert_str_eq(found, wanted, "%s in:\n%s", found, input);
    grid_free(grid);
}

Test(grid, letters_are_kept_and_numbers_become_shades)
{
    assert_grid("3 4\n#..#\n....\n##..\n", "#..#/..../##..");
    assert_grid("1\r\n3\r\nabc \r\ndef\r\nghi", "abc/def/ghi");
    assert_grid("3\n-10 80 80\n0 0 0\n30 30 -10\n", "099/111/440");
}

Test(grid, other_inputs_have_none)
{
    assert_grid("", "none");
    assert_grid("3\n1 2 3\n", "none");
    assert_grid("5 4\n1 2 7\n2 3 7\n3 4 7\n4 5 7\n", "none");
    assert_grid("3\nabc\nde\nfgh\n", "none");
}

Test(grid, a_large_one_keeps_only_its_corner)
{
    g_autoptr(GString) text = g_string_new("100 70\n");
    for (int row = 0; row < 100; row++)
        g_string_append_printf(text, "%070d\n", row);
    struct grid *grid = grid_find(text);
    cr_assert(grid->rows == 100 && grid->columns == 70);
    cr_assert(grid->corner->len == GRID_SHOWN && strlen(words_at(grid->corner, 0)) == GRID_SHOWN);
    grid_free(grid);
}
