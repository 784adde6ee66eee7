#include "reports/page.h"

#include "harness/base/assets.h"
#include "reports/conclusion.h"
#include "reports/summary.h"

static void add_table(GString *html, struct table table)
{
    table_as_html(&table, html);
    table_free(&table);
}

static void add_element(GString *html, const char *open, const char *content, const char *close)
{
    g_string_append(html, open);
    html_add_escaped(html, content);
    g_string_append(html, close);
}

/* The least width, in pixels, at which the picture's text can still be read. */
static long least_width(const GString *svg)
{
    const char *width = strstr(svg->str, "width=\"");
    return width ? strtol(width + strlen("width=\""), NULL, 10) * 2 / 3 : 0;
}

/* As an image, an SVG can run no script, and its ids cannot clash with another's. */
static void add_plot(GString *html, const struct plot *plot, const char *description)
{
    if (!plot || plot->svg->len == 0)
        return;
    g_string_append_printf(html, "<div class=\"scrolls\"><img alt=\"%s\" style=\"min-width: %ldpx\" ",
                           description, least_width(plot->svg));
    g_string_append(html, "src=\"data:image/svg+xml;charset=utf-8,");
    g_string_append_uri_escaped(html, plot->svg->str, " ,:;=/()'", FALSE);
    g_string_append(html, "\"></div>\n");
}

/* A browser would break a line between the dashes of an option. */
static void add_advice(GString *html, const char *sentence)
{
    g_autoptr(GString) escaped = g_string_new(NULL);
    html_add_escaped(escaped, sentence);
    g_autoptr(GRegex) option = g_regex_new("(?<= )--[a-z]+(?= )", 0, 0, NULL);
    g_autofree char *marked = g_regex_replace(option, escaped->str, -1, 0, "<code>\\0</code>", 0, NULL);
    g_string_append_printf(html, "<p>%s</p>\n", marked);
}

static void add_conclusion(GString *html, const struct ranking *ranking)
{
    struct conclusion conclusion = conclusion_of(ranking);
    add_element(html, "<p class=\"conclusion\">", words_at(conclusion.sentences, 0), "</p>\n");
    for (size_t i = 1; i < conclusion.sentences->len; i++)
        add_advice(html, words_at(conclusion.sentences, i));
    conclusion_free(&conclusion);
}

static void add_problem(GString *html, const struct ranking *ranking, struct plot *const plots[PLOT_KINDS])
{
    add_element(html, "<section>\n<h2>", ranking->problem, "</h2>\n");
    add_plot(html, plots[PLOT_WORST], "The time of each solution on its worst family, as in the table below");
    add_table(html, summary_worst_cases(ranking));
    add_table(html, summary_rows(ranking, CHIEF_ROWS));
    add_plot(html, plots[PLOT_GROWTH], "The time of each solution against the size of the input");
    add_plot(html, plots[PLOT_FAMILIES], "The time of each solution on each family, as in the last table");
    add_plot(html, plots[PLOT_GRIDS], "The grid on which each solution is slowest");
    g_string_append(html, "<details>\n<summary>Every family and size</summary>\n");
    add_table(html, summary_rows(ranking, EVERY_ROW));
    g_string_append(html, "</details>\n</section>\n");
}

void page_compose(const struct results_file *file, struct plot *const *plots, GString *page)
{
    g_autoptr(GString) conclusions = g_string_new(NULL);
    g_autoptr(GString) problems = g_string_new(NULL);
    g_autoptr(GString) checks = g_string_new(NULL);
    g_autoptr(GString) context = g_string_new(NULL);
    if (summary_caveat(file))
        add_element(conclusions, "<p class=\"conclusion\">", summary_caveat(file), "</p>\n");
    for (size_t i = 0; i < file->rankings->len; i++) {
        add_conclusion(conclusions, file->rankings->pdata[i]);
        add_problem(problems, file->rankings->pdata[i], plots + i * PLOT_KINDS);
    }
    g_autoptr(GPtrArray) warnings = summary_warnings(file);
    for (size_t i = 0; i < warnings->len; i++)
        add_advice(conclusions, words_at(warnings, i));
    add_table(checks, summary_checks(file));
    add_table(context, summary_context(file));

    static const char *const marks[] = {"{conclusions}", "{problems}", "{checks}", "{context}", "{style}"};
    const char *const values[COUNT(marks)] = {conclusions->str, problems->str, checks->str, context->str,
                                              asset_string("reports/assets/page.css")};
    text_add_filled(page, asset_string("reports/assets/page.html"), marks, values, COUNT(marks));
}
