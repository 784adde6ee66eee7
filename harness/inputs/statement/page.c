#include "harness/inputs/statement/page.h"

#include "harness/base/decode.h"
#include "harness/inputs/statement/pattern.h"

enum { MOST_PROSE_BYTES = 100 * 1000, LONGEST_HEADING = 100 };

/* These go on from the sections. */
enum { NO_HEADING = SECTIONS, EXAMPLES, SAMPLE_INPUT, SAMPLE_OUTPUT, SAMPLE_PAIR };

#define SAMPLE(what)                                                                                         \
    "(?:(?:sample|example) " what "(?: ?#?\\d+)?|" what " (?:sample |example )?#?\\d+)(?: ?copy)*"

static const struct {
    const char *pattern;
    int heading;
} headings[] = {
    {"(?i)^(constraints?|constrains|limits)$", SECTION_CONSTRAINTS},
    {"(?i)^(inputs?( format| specification| data| ?(and|/) ?output)?( ?copy)?|interaction)$", SECTION_INPUT},
    {"(?i)^outputs?( format| specification| data)?( ?copy)?$", SECTION_OUTPUT},
    {"(?i)^((examples?|samples?)( ?#?\\d+)?|sample (tests?|test\\(s\\)|interaction.*|input and output))$",
     EXAMPLES},
    {"(?i)^" SAMPLE("input") "$", SAMPLE_INPUT},
    {"(?i)^" SAMPLE("output") "$", SAMPLE_OUTPUT},
    {"(?i)^" SAMPLE("input") "\\s+" SAMPLE("output") "$", SAMPLE_PAIR},
    {"(?i)^(partial scores?|subscores?|scoring|subtasks)$|^codeforces \\(c\\)", SECTION_REST},
    {"(?i)^(problem statement|notes?|explanation.{0,20})$", SECTION_STORY},
};

struct page_reader {
    char **line;
    GString *sections[SECTIONS];
    enum section section;
    bool is_in_examples;
    GPtrArray *inputs, *answers;
    GQueue awaited; /* the list that each of the next blocks goes to: a table has both headings first */
    bool has_loose_sample;
};

static int heading_of(const char *line)
{
    if (strlen(line) > LONGEST_HEADING)
        return NO_HEADING;
    const char *words = pattern_replace("^\\s*(#+|\\\\(sub)?section\\*?\\{)?[*_\\s]*|[*_:}\\s]*$", line, "");
    for (size_t i = 0; i < COUNT(headings); i++)
        if (pattern_finds(headings[i].pattern, words))
            return headings[i].heading;
    return pattern_finds("^#+ [A-Z][a-z]", line) ? SECTION_STORY : NO_HEADING;
}

static bool is_fence(const char *line)
{
    return g_str_has_prefix(line + strspn(line, " "), "```");
}

static void add_sample(GPtrArray *list, const char *text)
{
    g_autoptr(GString) sample = g_string_new(text);
    decode_trim(sample);
    words_add(list, sample->str);
}

static void read_fenced(struct page_reader *reader)
{
    const char *fence = *reader->line++;
    g_autoptr(GString) block = g_string_new(NULL);
    for (; *reader->line && !is_fence(*reader->line); reader->line++)
        g_string_append_printf(block, "%s\n", *reader->line);
    reader->line += *reader->line != NULL;
    GPtrArray *list = g_queue_pop_head(&reader->awaited);
    if (pattern_finds("``` *(input|output)", fence))
        list = strstr(fence, "input") ? reader->inputs : reader->answers;
    /* A remark on a sample may show more blocks that are marked as its answer. */
    if (list == reader->answers && reader->answers->len >= reader->inputs->len)
        return;
    if (list) {
        add_sample(list, block->str);
        reader->section = SECTION_REST;
    } else if (reader->section == SECTION_INPUT) {
        g_string_append_printf(reader->sections[SECTION_INPUT], "\n%s\n",
                               pattern_replace("(?m)^(?=.)", block->str, "> "));
    }
}

/* With no fence, a sample runs to the next heading. Under a numbered heading, remarks may follow an answer.
 */
static void read_unfenced(struct page_reader *reader)
{
    g_autoptr(GString) block = g_string_new(NULL);
    for (; *reader->line && heading_of(*reader->line) == NO_HEADING; reader->line++)
        g_string_append_printf(block, "%s\n", *reader->line);
    const char *text = pattern_replace("(?m)^( {4}|\\t)", block->str, "");
    GPtrArray *list = g_queue_pop_head(&reader->awaited);
    struct capture gap;
    if (!g_queue_is_empty(&reader->awaited) && pattern_find("\\n\\s*\\n(?=\\S)", text, &gap)) {
        add_sample(list, string_between(text, gap.start));
        list = g_queue_pop_head(&reader->awaited);
        text = gap.rest;
    }
    if (list == reader->answers && !reader->is_in_examples &&
        pattern_find("\\n.*\\b([A-Z][a-z]*|[a-z]{2,}),? ([a-z]{2,}\\b|\\n)", text, &gap)) {
        g_string_append(reader->sections[SECTION_REST], gap.start);
        text = string_between(text, gap.start);
        reader->has_loose_sample = true;
    }
    add_sample(list, text);
    g_queue_clear(&reader->awaited);
}

/* Among the examples, "Input" and "Output" head samples. */
static void read_heading(struct page_reader *reader, int heading)
{
    const bool is_past_prose = reader->is_in_examples || reader->inputs->len > 0;
    if (heading == SAMPLE_INPUT || heading == SAMPLE_PAIR || (heading == SECTION_INPUT && is_past_prose))
        g_queue_push_tail(&reader->awaited, reader->inputs);
    if (heading == SAMPLE_OUTPUT || heading == SAMPLE_PAIR || (heading == SECTION_OUTPUT && is_past_prose))
        g_queue_push_tail(&reader->awaited, reader->answers);
    reader->is_in_examples |= heading == EXAMPLES;
    const bool is_prose = heading < SECTIONS && (!is_past_prose || heading == SECTION_CONSTRAINTS);
    reader->section = is_prose ? (enum section)heading : SECTION_REST;
    if (reader->section == SECTION_STORY || pattern_finds("(?i)interaction", *reader->line))
        g_string_append_printf(reader->sections[SECTION_STORY], "\n%s\n\n", *reader->line);
    reader->line++;
}

static void read_line(struct page_reader *reader)
{
    const char *line = *reader->line;
    const int heading = heading_of(line);
    /* Codeforces names the streams at the top of the page. */
    const bool names_stream = heading != NO_HEADING && reader->line[1] &&
                              pattern_finds("^\\s*(standard (in|out)put|std(in|out))\\s*$", reader->line[1]);
    if (is_fence(line)) {
        read_fenced(reader);
    } else if (heading != NO_HEADING && !names_stream) {
        read_heading(reader, heading);
    } else if (!g_queue_is_empty(&reader->awaited) && !pattern_finds("^\\s*(Copy\\s*)*$", line)) {
        read_unfenced(reader);
    } else {
        g_string_append_printf(reader->sections[reader->section], "%s\n", line);
        reader->line++;
    }
}

static bool take_samples(const struct page_reader *reader, struct problem_facts *facts, struct error *error)
{
    if (reader->inputs->len != reader->answers->len && !facts->is_interactive)
        return fail(error,
                    "cannot tell the samples' inputs from their answers; put the line \"Sample Input\" above "
                    "each input, and \"Sample Output\" above each answer");
    for (size_t i = 0; i < reader->inputs->len && !facts->is_interactive; i++)
        problem_facts_add_sample(facts, words_at(reader->inputs, i), words_at(reader->answers, i));
    return true;
}

bool page_read(const char *text, struct page *page, struct problem_facts *facts, struct error *error)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GPtrArray) inputs = words_new();
    g_autoptr(GPtrArray) answers = words_new();
    struct page_reader reader = {.line = lines, .inputs = inputs, .answers = answers};
    for (size_t i = 0; i < SECTIONS; i++)
        reader.sections[i] = g_string_new(NULL);
    while (*reader.line)
        read_line(&reader);
    g_queue_clear(&reader.awaited);

    *page = (struct page){.is_plain = true, .has_loose_sample = reader.has_loose_sample};
    size_t bytes = 0;
    for (size_t i = 0; i < SECTIONS; i++) {
        page->sections[i] = g_intern_string(reader.sections[i]->str);
        bytes += reader.sections[i]->len;
        text_free(reader.sections[i]);
    }
    if (bytes > MOST_PROSE_BYTES)
        return fail(error, "a statement may have %d kB of text at most, samples aside",
                    MOST_PROSE_BYTES / 1000);
    page->is_plain = !pattern_finds("[$].*[$]|\\\\\\(", page->sections[SECTION_INPUT]);
    facts->is_interactive = pattern_finds(
        "(?im)\\binteractive\\W+(task|problem)|(task|problem) is\\W+interactive|^\\W*interaction\\W*$",
        draft_text("%s%s", page->sections[SECTION_STORY], page->sections[SECTION_INPUT]));
    return take_samples(&reader, facts, error);
}
