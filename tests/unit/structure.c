/* The edits that shrink text of an unknown format. */
#include "harness/shrink/structure.h"
#include "tests/support/shell.h"

static struct token_lines text;

static void free_text(void)
{
    token_lines_free(&text);
}

TestSuite(structure, .fini = free_text, .timeout = 900);

static void read_text(const char *source)
{
    g_autoptr(GString) copy = g_string_new(source);
    token_lines_read(&text, copy);
}

static void assert_written(const char *wanted)
{
    g_autoptr(GString) written = g_string_new(NULL);
    token_lines_write(&text, written);
    cr_assert_str_eq(written->str, wanted, "wrote:\n%s\nwanted:\n%s", written->str, wanted);
}

Test(structure, only_integers_in_their_usual_form_have_values)
{
    read_text("0 -7 1999999999999999999 007 -0 +1 1.5 - 2000000000000000000 12a");
    for (size_t i = 0; i < text.tokens->len; i++)
        cr_assert_eq(token_at(&text, i)->is_integer, i < 3, "token %zu", i);
    cr_assert_eq(token_at(&text, 1)->value, -7);
}

Test(structure, marks_last_for_one_write)
{
    read_text("3  abcde\n\nx y\nlast");
    token_mark_value(token_at(&text, 0), -12);
    token_mark_cut(token_at(&text, 1), 1, 3);
    token_at(&text, 2)->marks.is_dropped = true;
    token_lines_mark_dropped(&text, 3, 1);
    assert_written("-12 ae\n\ny\n");
    assert_written("3 abcde\n\nx y\nlast\n");
}

Test(structure, a_count_stands_on_a_short_line_or_before_its_elements)
{
    read_text("2 0 9999\n5 1 1 1 1 1\n4 1 1 1 1 1\n");
    const bool wanted[] = {true, false, false, true, false, false, false, false, false, false};
    for (size_t i = 0; i < COUNT(wanted); i++)
        cr_assert_eq(could_be_count(&text, i), wanted[i], "token %zu", i);
}

Test(structure, elements_go_with_their_count)
{
    const struct {
        const char *before, *after;
        struct count_guess guess;
    } cases[] = {
        {.before = "3\n7 8 9\n4 5 6\n", .guess = {.rows = 1}, .after = "2\n7 9\n4 5 6\n"},
        {.before = "3 7 8 9\n", .guess = {.rows = 1}, .after = "2 7 9\n"},
        {.before = "3\nabc\ndef\nghi\n",
         .guess = {.rows = SIZE_MAX, .counted_lines = LINES_BELOW},
         .after = "2\nac\ngi\n"},
        {.before = "3\nx\na\nb\nc\nz\n",
         .guess = {.counted_lines = LINES_BELOW, .lines_between = 1},
         .after = "2\nx\na\nc\nz\n"},
        {.before = "3\nx\na\nb\n",
         .guess = {.counted_lines = LINES_AT_END, .has_one_line_fewer = true},
         .after = "2\nx\na\n"},
        {.before = "3\n7 8 9\n1 3\n", .guess = {.rows = 1, .has_indices = true}, .after = "2\n7 9\n1 2\n"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        read_text(cases[i].before);
        cr_assert(mark_elements_dropped(&text, 0, cases[i].guess, 1, 1), "%s", cases[i].before);
        assert_written(cases[i].after);
    }
}

Test(structure, a_guess_that_does_not_fit_leaves_no_marks)
{
    read_text("2\na\nb\n");
    const struct count_guess square = {.rows = 1, .counted_lines = LINES_BELOW};
    cr_assert_not(mark_elements_dropped(&text, 0, square, 0, 1));
    assert_written("2\na\nb\n");
}

Test(structure, contracting_an_edge_closes_the_gap_in_the_labels)
{
    read_text("4 3\n10 20 30 40\n1 2\n2 3\n3 4\n");
    cr_assert_not(could_be_edge(&text, 1, 4));
    const struct graph_guess guess = {.has_edge_count = true, .has_vertex_row = true};
    cr_assert(mark_edge_contracted(&text, 0, guess, 3));
    assert_written("3 2\n10 20 40\n1 2\n2 3\n");

    read_text("2\n1 2\n");
    cr_assert_not(mark_edge_contracted(&text, 0, guess, 1));
    assert_written("2\n1 2\n");
}
