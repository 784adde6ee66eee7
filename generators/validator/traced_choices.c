#include "generators/validator/traced_choices.h"

#include "generators/validator/repair.h"
#include "generators/validator/spans.h"
#include "harness/judge/problem/testcase.h"

/* What an edit leaves open is as simple as it can be. */
static struct draw_plan plan_for(const struct trace *trace)
{
    enum { READS_TO_SPARE = 16 };
    return (struct draw_plan){.most_reads = trace->reads->len + READS_TO_SPARE};
}

/* Writing */

static void edit_word(const struct choices *choices, const struct choice *length, struct trace *edit,
                      struct read *word)
{
    char alphabet[96];
    const struct traced_input *input = choices->state;
    rule_letters(&input->model->rules[word->site], &edit->sites[word->site], alphabet);
    char *letters = read_letters(edit, word);
    word->value = 0;
    for (const struct choice *letter = length + 1; letter <= length + length->original; letter++)
        if (!letter->is_dropped)
            letters[word->value++] =
                (char)(letter->kind == CHOICE_LETTER ? alphabet[letter->value] : letter->value);
}

/* Returns whether a count was lowered. */
static bool edit_reads(const struct choices *choices, struct trace *edit)
{
    const struct traced_input *input = choices->state;
    bool has_new_count = false;
    for (size_t i = 0; i < trace_length(edit); i++) {
        const struct choice *choice = choice_at(choices, input->positions[i]);
        struct read *read = read_at(edit, i);
        if (choice->is_dropped) {
            read->flags |= READ_IS_DROPPED;
        } else if (read_kind(edit, read) == SITE_WORD) {
            edit_word(choices, choice, edit, read);
        } else {
            read->value = choice->value;
            has_new_count |= choice->guesses > 0 && choice->value != choice->original;
        }
    }
    return has_new_count;
}

/* Lost elements may break a condition on the rest, such as a sum. That is mended if it is cheap. */
static bool write_by_replay(struct choices *choices, struct testcase *to)
{
    enum { REPAIR_ROUNDS = 4, MOST_FAILURES = 2, MOST_REPAIRED_READS = 1000 };
    const struct traced_input *input = choices->state;
    struct replayer *replayer = &input->model->replayer;
    const struct draw_plan plan = plan_for(input->trace);
    const int64_t effort = replayer->effort;
    g_autoptr(owned_trace) edit = trace_new();
    trace_copy(edit, input->trace);
    const bool has_new_count = edit_reads(choices, edit);
    replay(replayer, &plan, edit, edit);
    struct rng rng = {hash_bytes(0, edit->text->str, edit->text->len)};
    if (has_new_count && trace_length(edit) < MOST_REPAIRED_READS && edit->failures->len <= MOST_FAILURES)
        repair_briefly(input->model, &plan, 0, REPAIR_ROUNDS, &rng, edit);
    choices->effort += replayer->effort - effort;
    text_copy(to->text, edit->text);
    testcase_changed(to, FORM_TEXT);
    return trace_is_valid(edit);
}

/* Reading */

static void add_loop(struct choices *choices, size_t site)
{
    const struct traced_input *input = choices->state;
    int64_t turns = -1;
    for (size_t i = 0; i < trace_length(input->trace); i++)
        turns += read_at(input->trace, i)->site == site;
    choices_add(choices, CHOICE_FIXED, (uint32_t)site, turns, (struct range){0, INT64_MAX})->guesses = 1;
}

/* A keyword that only the samples vouch for stays as it is, since the validator would pass any other. */
static void add_word(struct choices *choices, const struct read *word)
{
    const struct traced_input *input = choices->state;
    const struct rule *rule = &input->model->rules[word->site];
    const bool is_keyword =
        rule->arrangement == ARRANGE_SAMPLE_WORDS && (input->model->keyword_sites & site_bit(word->site));
    choices_add(choices, CHOICE_FIXED, word->site, word->value, word->range)->guesses =
        !is_keyword && !rule->least.has_site;
    char alphabet[96];
    const struct range places = {0, rule_letters(rule, &input->trace->sites[word->site], alphabet) - 1};
    for (int64_t i = 0; i < word->value; i++) {
        const char letter = read_letters(input->trace, word)[i];
        const char *found = is_keyword ? NULL : memchr(alphabet, letter, (size_t)(places.high + 1));
        choices_add(choices, found ? CHOICE_LETTER : CHOICE_FIXED, word->site,
                    found ? found - alphabet : letter, places);
    }
}

static void add_number(struct choices *choices, const struct read *number, uint64_t bounded_sites)
{
    const struct traced_input *input = choices->state;
    const bool is_count = outline_has(&input->model->outline, number->site, DIMENSION_COUNT);
    enum choice_kind kind = CHOICE_NUMBER;
    if (is_count || !read_is_number(input->trace, number))
        kind = CHOICE_FIXED;
    else if ((bounded_sites & site_bit(number->site)) || input->model->rules[number->site].most.has_site)
        kind = CHOICE_INDEX;
    choices_add(choices, kind, number->site, number->value, number->range)->guesses =
        is_count ? TRACED_GUESSES : 0;
}

static void free_input(void *state)
{
    struct traced_input *input = state;
    trace_free(input->trace);
    g_free(input->positions);
    g_free(input);
}

/* Takes the trace over. */
static struct choices choices_of_trace(struct model *model, struct trace *trace)
{
    static const struct choice_reader reader = {
        .find_span = traced_find_span, .write = write_by_replay, .free_state = free_input};
    struct traced_input *input = g_new(struct traced_input, 1);
    *input = (struct traced_input){
        .model = model, .trace = trace, .positions = g_new(size_t, trace_length(trace) + 1)};
    struct choices choices = choices_new(&reader, input);
    uint64_t bounded_sites = 0;
    for (size_t site = 0; site < MAX_SITES; site++) {
        bounded_sites |= model->outline.dimensions[site][DIMENSION_COUNT].bounds;
        if (outline_has(&model->outline, site, DIMENSION_LOOP))
            add_loop(&choices, site);
    }
    for (size_t i = 0; i < trace_length(trace); i++) {
        input->positions[i] = choices_length(&choices);
        if (read_kind(trace, read_at(trace, i)) == SITE_WORD)
            add_word(&choices, read_at(trace, i));
        else
            add_number(&choices, read_at(trace, i), bounded_sites);
    }
    input->positions[trace_length(trace)] = choices_length(&choices);
    return choices;
}

bool traced_choices(struct model *model, const GString *text, struct choices *choices)
{
    g_autoptr(owned_trace) trace = trace_new();
    replay_text(&model->replayer, text, trace);
    const bool is_valid = trace_is_valid(trace);
    const struct draw_plan plan = plan_for(trace);
    replay(&model->replayer, &plan, trace, trace);
    const bool is_drawn_alike = trace_is_valid(trace) && g_string_equal(trace->text, text);
    /* Nothing would keep an assumed tree a tree in bare text, so then its numbers are rather spelt anew. */
    if (!is_drawn_alike && !(is_valid && model->replayer.tree_sites))
        return false;
    *choices = choices_of_trace(model, g_steal_pointer(&trace));
    return true;
}
