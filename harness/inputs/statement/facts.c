#include "harness/inputs/statement/facts.h"

#include "harness/base/decode.h"
#include "harness/inputs/draft/structure.h"
#include "harness/inputs/draft/write.h"

static void free_text(void *text)
{
    text_free(text);
}

struct problem_facts problem_facts_new(void)
{
    return (struct problem_facts){.inputs = g_ptr_array_new_with_free_func(free_text),
                                  .answers = g_ptr_array_new_with_free_func(free_text)};
}

void problem_facts_free(struct problem_facts *facts)
{
    g_ptr_array_unref(facts->inputs);
    g_ptr_array_unref(facts->answers);
    text_free(facts->format);
}

static GString *decoded(const char *string, void (*decode)(GString *))
{
    GString *text = g_string_new(string);
    decode(text);
    return text;
}

void problem_facts_add_sample(struct problem_facts *facts, const char *input, const char *answer)
{
    g_ptr_array_insert(facts->inputs, (int)facts->answers->len, decoded(input, decode_spacing));
    g_ptr_array_add(facts->answers, decoded(answer, decode_lines));
}

bool problem_facts_draft(struct problem_facts *facts, struct error *error)
{
    g_autoptr(owned_draft) draft = draft_from_texts(facts->inputs, error);
    if (!draft) {
        error_prefix(error, "no draft of a format reads every sample: ");
        return false;
    }
    facts->format = draft_write(draft);
    return true;
}
