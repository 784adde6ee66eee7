#include "generators/probe/spell.h"

#include "generators/probe/prober.h"
#include "harness/base/file.h"
#include "harness/base/path.h"
#include "harness/programs/compile/source.h"

enum { MOST_TOKENS = 12, LONGEST_INPUT = 4, MOST_FOUND = 4, MOST_QUESTIONS = 300 };

#define NUMBER "(?<![\\w.])\\d+(?![\\w.])"
#define QUOTED_WORD "(?<=[\"'|])[A-Za-z_]+(?=[\"'|])"

struct source_speller {
    struct prober prober;
    GPtrArray *tokens; /* "1", and then the others as the sources have them */
    GPtrArray *found;
    GString *text;
};

static void add_tokens(GPtrArray *tokens, const char *path, const struct program *validator)
{
    g_autoptr(GString) source = g_string_new(NULL);
    struct error ignored;
    if (!path_is_folder(path))
        file_read(path, MAX_SOURCE_BYTES, source, &ignored);
    else if (validator->language)
        text_copy(source, validator->build.source);
    g_autoptr(GPtrArray) all = source_find_all(source->str, "(" NUMBER "|" QUOTED_WORD ")");
    for (size_t i = 0; i < all->len && tokens->len < MOST_TOKENS; i++)
        if (!words_contain(tokens, words_at(all, i)))
            words_add(tokens, words_at(all, i));
}

/* A validator that does not mind what follows may have read only the beginning of a true input. */
static void try_text(struct source_speller *speller)
{
    g_autoptr(GString) longer = g_string_append(g_string_new(speller->text->str), "1 1 1\n?\n");
    if (prober_accepts(&speller->prober, speller->text) && !prober_accepts(&speller->prober, longer) &&
        speller->prober.work_left > 0)
        g_ptr_array_add(speller->found, g_string_new(speller->text->str));
}

/* A validator names its bounds in the order in which it reads, so the tokens keep that order. */
static void spell(struct source_speller *speller, size_t first, int tokens_left)
{
    const size_t length = speller->text->len;
    for (size_t i = 0; i < speller->tokens->len; i = MAX(i + 1, first)) {
        for (const char *gap = tokens_left > 1 ? "\n " : "\n"; *gap; gap++) {
            if (speller->prober.work_left <= 0 || speller->found->len == MOST_FOUND)
                return;
            g_string_append_printf(speller->text, "%s%c", words_at(speller->tokens, i), *gap);
            if (tokens_left > 1)
                spell(speller, MAX(i, first), tokens_left - 1);
            else
                try_text(speller);
            g_string_truncate(speller->text, length);
        }
    }
}

void probe_spell_inputs(const struct problem *problem, GPtrArray *texts)
{
    g_autoptr(GPtrArray) tokens = words_new();
    g_autoptr(GString) text = g_string_new(NULL);
    words_add(tokens, "1");
    for (size_t i = 0; i < problem->validators->len; i++)
        add_tokens(tokens, words_at(problem->files->validators, i), problem->validators->pdata[i]);
    struct source_speller speller = {.tokens = tokens, .found = texts, .text = text};
    prober_init(&speller.prober, problem);
    speller.prober.work_left = MOST_QUESTIONS;
    for (int length = 1; length <= LONGEST_INPUT && texts->len == 0; length++)
        spell(&speller, 0, length);
    prober_free(&speller.prober);
}
