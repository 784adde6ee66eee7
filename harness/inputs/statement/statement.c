#include "harness/inputs/statement/statement.h"

#include "harness/base/decode.h"
#include "harness/base/notice.h"
#include "harness/inputs/draft/structure.h"
#include "harness/inputs/draft/write.h"
#include "harness/inputs/statement/claims.h"
#include "harness/inputs/statement/edges.h"
#include "harness/inputs/statement/english.h"
#include "harness/inputs/statement/fields.h"
#include "harness/inputs/statement/html.h"
#include "harness/inputs/statement/judging.h"
#include "harness/inputs/statement/layout.h"
#include "harness/inputs/statement/promises.h"
#include "harness/inputs/statement/prose.h"
#include "harness/inputs/statement/settle.h"

enum { MOST_PROMISES = 200 };

struct drafting {
    const struct sentences *sentences;
    const GPtrArray *texts; /* of the samples */
    struct part *draft;
    GPtrArray *promises; /* the sentences that it does not obey yet */
    bool is_shown;       /* the input is laid out, and not told in prose */
    bool is_directed;
};

static void drafting_free(struct drafting *drafting)
{
    if (drafting->draft)
        draft_free(drafting->draft);
    g_ptr_array_unref(drafting->promises);
}

/* A copy of the draft that obeys the sentence too, and reads the samples; or NULL. */
static struct part *try_sentence(const struct drafting *drafting, const char *sentence, bool only_of_words)
{
    g_autoptr(GArray) claims = phrases_read(sentence);
    if (!claims || (only_of_words && !claims_tell_of_words(claims)))
        return NULL;
    g_autoptr(owned_draft) trial = draft_copy(drafting->draft);
    if (!claims_apply(trial, claims))
        return NULL;
    g_autoptr(owned_draft) settled = settle_draft(trial, drafting->texts, drafting->is_directed);
    return settled ? g_steal_pointer(&trial) : NULL;
}

/* Takes those that it can obey off the list, and says whether there were any. */
static bool obey_some(struct drafting *drafting, GPtrArray *sentences, bool only_of_words)
{
    const size_t count = sentences->len;
    for (size_t i = 0; i < MIN(sentences->len, MOST_PROMISES);) {
        struct part *trial = try_sentence(drafting, string_at(sentences, i), only_of_words);
        if (trial) {
            draft_free(drafting->draft);
            drafting->draft = trial;
            g_ptr_array_remove_index(sentences, (unsigned)i);
        } else {
            i++;
        }
    }
    return sentences->len < count;
}

/* One sentence may need another: rows are edges only once their ends have bounds. */
static void obey(struct drafting *drafting)
{
    const GPtrArray *story = drafting->sentences->of[SECTION_STORY];
    g_autoptr(GPtrArray) of_words = g_ptr_array_new();
    promises_of_words(story, of_words);
    obey_some(drafting, drafting->promises, true);
    obey_some(drafting, of_words, false);
    obey_some(drafting, drafting->promises, false);
    g_autoptr(GPtrArray) bounds = g_ptr_array_new();
    for (size_t i = 0; i < drafting->promises->len; i++)
        promises_in_part(string_at(drafting->promises, i), bounds);
    obey_some(drafting, bounds, false);
    if (edges_exist(drafting->draft))
        promises_of_graph(story, drafting->promises);
    while (obey_some(drafting, drafting->promises, false))
        continue;
}

/* Doubts: what holds in every sample, and is too plain for some statements to say. */

static void doubt_tree(struct drafting *drafting, const char *format)
{
    g_autoptr(owned_draft) tree = try_sentence(drafting, "The graph is a tree", false);
    if (tree && edges_exist(tree) && !pattern_finds("tree\\(| as ", format))
        strings_add(drafting->promises, "every sample is a tree; if every input is one, write tree(...)");
}

static void doubt_length(struct drafting *drafting, const struct part *word)
{
    g_autoptr(GPtrArray) numbers = part_fields_in_sight(word);
    for (size_t i = 0; i < numbers->len && word->high && !part_is_counted(word); i++) {
        const char *number = part_at(numbers, i)->label;
        g_autoptr(owned_draft) trial =
            try_sentence(drafting, draft_text("$|%s|=%s$", word->label, number), false);
        if (trial)
            strings_add(drafting->promises,
                        draft_text("in every sample, %s is the length of %s; if it always is, say so", number,
                                   word->label));
    }
}

static void add_doubts(struct drafting *drafting, const char *format)
{
    g_autoptr(GPtrArray) parts = draft_parts(drafting->draft);
    for (size_t i = 0; i < parts->len; i++)
        if (field_is_word(part_at(parts, i)))
            doubt_length(drafting, part_at(parts, i));
    doubt_tree(drafting, format);
    if (drafting->sentences->doubts->len > 0)
        strings_add(drafting->promises, draft_text("copying flattens powers; check the reading of %s",
                                                   strings_join(drafting->sentences->doubts, ", ")));
    if (drafting->texts->len == 0)
        strings_add(drafting->promises, "there was no sample to check this draft against");
}

/* Structure */

static void add_sentences(GPtrArray *list, const GPtrArray *sentences)
{
    for (size_t i = 0; i < sentences->len; i++)
        if (*string_at(sentences, i) && *string_at(sentences, i) != '>')
            strings_add(list, string_at(sentences, i));
}

static struct part *read_structure(const struct drafting *drafting)
{
    const GPtrArray *input = drafting->sentences->of[SECTION_INPUT];
    const bool is_shown = drafting->is_shown;
    g_autoptr(GPtrArray) of_prose = g_ptr_array_new();
    g_autoptr(owned_draft) told = is_shown ? layout_read(drafting->sentences) : prose_read(input, of_prose);
    g_autoptr(GPtrArray) samples = samples_new(drafting->texts);
    g_autoptr(owned_draft) typed = told ? settle_structure(told, samples) : NULL;
    g_autoptr(owned_draft) settled = typed ? settle_draft(typed, drafting->texts, false) : NULL;
    if (settled && !is_shown)
        g_ptr_array_extend(drafting->promises, of_prose, NULL, NULL);
    for (size_t i = 0; i < input->len && (is_shown || !settled); i++)
        promises_of_input(string_at(input, i), drafting->promises);
    return settled ? g_steal_pointer(&typed) : NULL;
}

static GString *write_settled(const struct drafting *drafting)
{
    g_autoptr(owned_draft) settled = settle_draft(drafting->draft, drafting->texts, drafting->is_directed);
    return draft_write(settled);
}

static GString *write_obeying(struct drafting *drafting)
{
    obey(drafting);
    g_autoptr(GString) so_far = write_settled(drafting);
    g_autoptr(GPtrArray) in_passing = g_ptr_array_new();
    promises_not_kept(drafting->sentences->of[SECTION_STORY], !drafting->is_shown, so_far->str, in_passing);
    promises_not_kept(drafting->sentences->of[SECTION_INPUT], !drafting->is_shown, so_far->str, in_passing);
    obey_some(drafting, in_passing, false);
    g_ptr_array_extend(drafting->promises, in_passing, NULL, NULL);
    GString *format = write_settled(drafting);
    add_doubts(drafting, format->str);
    return format;
}

/* The names of the statement mean nothing in such a draft, so all that it says of them is left to do. */
static bool write_from_samples(struct drafting *drafting, struct problem_facts *facts, struct error *error)
{
    if (drafting->texts->len == 0)
        return fail(error, "found no samples, and no description of the input that could be understood");
    if (!problem_facts_draft(facts, error))
        return false;
    g_string_prepend(facts->format,
                     "todo(\"the statement's layout was not understood; this one is from the samples\")\n");
    return true;
}

static bool draft_format(const struct sentences *sentences, struct problem_facts *facts, struct error *error)
{
    AUTO(drafting) drafting = {.sentences = sentences, .texts = facts->inputs, .promises = g_ptr_array_new()};
    const char *story = strings_join(sentences->of[SECTION_STORY], " ");
    drafting.is_directed = english_finds("DIRECTED", story);
    drafting.is_shown = pattern_finds("(?m)^>", strings_join(sentences->of[SECTION_INPUT], "\n"));
    add_sentences(drafting.promises, sentences->of[SECTION_CONSTRAINTS]);
    drafting.draft = read_structure(&drafting);
    promises_of_story(sentences->of[SECTION_STORY], drafting.promises);
    promises_of_story(sentences->of[SECTION_OUTPUT], drafting.promises);
    if (drafting.draft)
        facts->format = write_obeying(&drafting);
    else if (!write_from_samples(&drafting, facts, error))
        return false;
    for (size_t i = 0; i < drafting.promises->len; i++) {
        const char *todo =
            draft_text("todo(%s)\n", draft_quote(sentence_spell(string_at(drafting.promises, i))));
        if (!strstr(facts->format->str, todo))
            g_string_append(facts->format, todo);
    }
    return true;
}

static void warn_of_answers(const struct page *page, const struct problem_facts *facts)
{
    if (page->has_loose_sample)
        notice(NOTICE_WARNING, "plain text does not show where a sample's answer ends; check the .out files");
    for (size_t i = 0; i < facts->answers->len && facts->tolerance == 0 && !facts->has_many_answers; i++) {
        const GString *answer = g_ptr_array_index(facts->answers, i);
        if (pattern_finds("(?<!\\S)-?\\d+\\.\\d{3,}\\s", answer->str)) {
            notice(NOTICE_WARNING,
                   "answers have decimals, but no tolerance was found; set one in metadata.yaml");
            return;
        }
    }
}

bool statement_read(GString *text, struct problem_facts *facts, struct error *error)
{
    decode_lines(text);
    if (html_is_likely(text) && !html_to_markdown(text, error))
        return false;
    g_string_replace(text, "\u00a0", " ", 0);
    struct page page;
    if (!page_read(text->str, &page, facts, error))
        return false;
    AUTO(sentences) sentences = sentences_of(&page);
    judging_read(&page, &sentences, facts);
    warn_of_answers(&page, facts);
    return facts->is_interactive || draft_format(&sentences, facts, error);
}
