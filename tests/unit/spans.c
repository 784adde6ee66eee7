/* Taking an element out of a span. */
#include "harness/inputs/choices/span.h"
#include "harness/inputs/format/inspect.h"
#include "harness/inputs/format/read.h"
#include "harness/judge/kinds/format_choices.h"
#include "tests/support/shell.h"

UNIT_SUITE(spans);

static GString *with_newlines(const char *lines)
{
    GString *text = g_string_new(lines);
    g_strdelimit(text->str, "/", '\n');
    return text;
}

/* Cuts the second element of what the first number counts. All three texts have "/" for each newline. */
static void assert_cut(const char *format_lines, const char *lines, const char *wanted)
{
    struct error error;
    g_autoptr(GString) source = with_newlines(format_lines);
    g_autoptr(GString) text = with_newlines(lines);
    struct format *format = format_parse("format", source, &error);
    AUTO(values) values = {0};
    AUTO(values) edited = {0};
    cr_assert(format && format_read(format, "input", text, &values, &error), "%s", error.message);
    AUTO(choices) choices = format_choices(format, &values);
    AUTO(span) span = span_new();
    cr_assert(span_find(&span, &choices, 0, 0), "%s", lines);
    span_cut(&span, (struct cut){.length = 1, .from = 1, .from_column = 1, .follows = true}, &choices);
    cr_assert(format_refit(&choices, &edited), "%s", lines);
    format_print(format, &edited, text);
    cr_assert_str_eq(g_strdelimit(g_strchomp(text->str), "\n", '/'), wanted);
    format_free(format);
}

Test(spans, elements_go_with_their_count)
{
    assert_cut("n=int(1,9)/array(n,int(1,9))/array(n,int(1,9))", "3/7 8 9/4 5 6", "2/7 9/4 6");
    assert_cut("n=int(1,9)/grid(n,n,\"a-z\")", "3/abc/def/ghi", "2/ac/gi");
    assert_cut("t=int(1,9)/repeat t { n=int(1,9)/repeat n { string(1,\"x-z\") } }", "3/1/x/2/y/y/1/z",
               "2/1/x/1/z");
}

Test(spans, labels_follow_their_elements)
{
    assert_cut("n=int(1,9)/array(n,int(1,9))/int(1,n) int(1,n)", "3/7 8 9/1 3", "2/7 9/1 2");
    assert_cut("n=int(1,9)/permutation(n)", "5/4 2 5 1 3", "4/3 4 1 2");
    assert_cut("n=int(1,9)/tree(n,zero_based)", "4/0 1/1 2/1 3", "3/0 1/0 2");
}
