#include "reports/page.h"

#include "harness/support/assets.h"
#include "reports/digest.h"

#include <ctype.h>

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

/* As an image, an SVG can run no script, and its ids cannot clash with another's. */
static void add_plot(GString *html, const struct plot *plot, const char *description)
{
    if (plot->svg->len == 0)
        return;
    g_string_append_printf(html, "<p><img alt=\"%s\" src=\"data:image/svg+xml;charset=utf-8,", description);
    for (size_t i = 0; i < plot->svg->len; i++) {
        const unsigned char byte = (unsigned char)plot->svg->str[i];
        if (isalnum(byte) || (byte && strchr(" .,:;=/()'_-", byte)))
            g_string_append_c(html, (char)byte);
        else
            g_string_append_printf(html, "%%%02X", byte);
    }
    g_string_append(html, "\"></p>\n");
}

static void add_problem(GString *html, const struct ranking *ranking, const struct plot plots[PLOT_KINDS])
{
    add_element(html, "<section>\n<h2>", ranking->problem, "</h2>\n");
    add_plot(html, &plots[PLOT_WORST],
             "The time of each solution on its worst family, as in the table below");
    add_table(html, digest_worst_cases(ranking));
    add_plot(html, &plots[PLOT_GROWTH], "The time of each solution against the size of the input");
    add_table(html, digest_rows(ranking, true));
    g_string_append(html, "<details>\n<summary>Every family and size</summary>\n");
    add_table(html, digest_rows(ranking, false));
    g_string_append(html, "</details>\n</section>\n");
}

void page_compose(const struct record *record, const struct plot *plots, GString *page)
{
    enum { CONCLUSIONS, PROBLEMS, CHECKS, CONTEXT, STYLE, PARTS };
    static const char *const marks[PARTS] = {"{conclusions}", "{problems}", "{checks}", "{context}",
                                             "{style}"};
    GString *parts[PARTS];
    for (size_t i = 0; i < PARTS; i++)
        parts[i] = g_string_new(NULL);
    if (digest_caveat(record))
        add_element(parts[CONCLUSIONS], "<p class=\"conclusion\">", digest_caveat(record), "</p>\n");
    for (size_t i = 0; i < record->rankings.count; i++) {
        char *conclusion = digest_conclusion(&record->rankings.items[i]);
        add_element(parts[CONCLUSIONS], "<p class=\"conclusion\">", conclusion, "</p>\n");
        add_problem(parts[PROBLEMS], &record->rankings.items[i], plots + i * PLOT_KINDS);
        free(conclusion);
    }
    add_table(parts[CHECKS], digest_checks(record));
    add_table(parts[CONTEXT], digest_context(record));
    asset_append("reports/assets/page.css", parts[STYLE]);

    const char *values[PARTS];
    for (size_t i = 0; i < PARTS; i++)
        values[i] = parts[i]->str;
    text_add_filled(page, asset_string("reports/assets/page.html"), marks, values, PARTS);
    for (size_t i = 0; i < PARTS; i++)
        text_free(parts[i]);
}
