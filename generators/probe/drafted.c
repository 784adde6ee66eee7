#include "generators/probe/drafted.h"

#include "generators/probe/probe.h"
#include "harness/inputs/format/inspect.h"
#include "harness/inputs/format/read.h"
#include "harness/judge/kinds/format_choices.h"

enum { MOST_OTHER_DRAFTS = 8 };

static void free_format(void *format)
{
    format_free(format);
}

void drafts_init(struct drafts *drafts, const GPtrArray *samples)
{
    *drafts = (struct drafts){.samples = samples, .others = g_ptr_array_new_with_free_func(free_format)};
}

void drafts_free(struct drafts *drafts)
{
    format_free(drafts->main);
    g_ptr_array_unref(drafts->others);
}

static struct format *draft_for(const struct problem *problem, const GPtrArray *texts, enum draft_use use)
{
    struct error ignored;
    g_autoptr(GString) source = probe_format(problem, texts, use);
    return source ? format_parse("the draft", source, &ignored) : NULL;
}

void drafts_probe(struct drafts *drafts, const struct problem *problem)
{
    if (drafts->samples->len > 0)
        drafts->main = draft_for(problem, drafts->samples, FOR_DRAWING);
}

enum check_result drafts_draw(const struct drafts *drafts, const struct request *request,
                              struct testcase *testcase, struct error *error)
{
    if (!request->family->draw(drafts->main, request, &testcase->values, error))
        return CHECK_NO;
    format_print(drafts->main, &testcase->values, testcase->text);
    testcase_changed(testcase, FORM_TEXT);
    testcase->size = format_size_of(drafts->main, &testcase->values);
    return CHECK_YES;
}

/* The testcase keeps the values, though its one form is still the text. */
static bool reads(const struct format *format, struct testcase *testcase)
{
    struct error ignored;
    return format && format_read(format, "", testcase->text, &testcase->values, &ignored);
}

static const struct format *find_reader(const struct drafts *drafts, struct testcase *testcase)
{
    if (reads(drafts->main, testcase))
        return drafts->main;
    for (size_t i = drafts->others->len; i-- > 0;)
        if (reads(drafts->others->pdata[i], testcase))
            return drafts->others->pdata[i];
    return NULL;
}

/* With no draft to say what counts, the lines and the tokens on the longest of them do. */
static int64_t size_of_text(const GString *text)
{
    int64_t lines = 0;
    int64_t width = 1;
    int64_t widest = 1;
    for (size_t i = 0; i < text->len; i++) {
        lines += text->str[i] == '\n';
        width = text->str[i] == '\n' ? 1 : width + (text->str[i] == ' ');
        widest = MAX(widest, width);
    }
    return MAX(lines, widest);
}

int64_t drafts_size(const struct drafts *drafts, struct testcase *testcase)
{
    AUTO(values) values = {0};
    struct error ignored;
    const bool is_read = drafts->main && format_read(drafts->main, "", testcase->text, &values, &ignored);
    return is_read ? format_size_of(drafts->main, &values) : size_of_text(testcase->text);
}

static const struct format *add_draft(struct drafts *drafts, struct testcase *testcase)
{
    if (drafts->others->len == MOST_OTHER_DRAFTS)
        return NULL;
    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    for (size_t i = 0; i < drafts->samples->len; i++)
        g_ptr_array_add(texts, drafts->samples->pdata[i]);
    g_ptr_array_add(texts, testcase->text);
    g_ptr_array_add(drafts->others, draft_for(testcase->problem, texts, FOR_SHRINKING));
    drafts->last_is_guessed = testcase->text->len > LONGEST_PROBED_SAMPLE;
    return find_reader(drafts, testcase);
}

struct choices drafts_choices(struct drafts *drafts, struct testcase *testcase, bool may_learn)
{
    const struct format *format = find_reader(drafts, testcase);
    const bool can_do_better =
        format != drafts->main && drafts->last_is_guessed && testcase->text->len <= LONGEST_PROBED_SAMPLE;
    if (may_learn && (!format || can_do_better)) {
        const struct format *added = add_draft(drafts, testcase);
        format = added ? added : find_reader(drafts, testcase);
    }
    static const struct choice_reader nothing_to_edit = {.free_state = g_free};
    return format ? format_choices(format, &testcase->values) : choices_new(&nothing_to_edit, NULL);
}
