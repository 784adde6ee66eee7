#include "harness/inputs/statement/promises.h"

#include "harness/inputs/statement/english.h"

bool promise_may_be_in(const char *text)
{
    return english_finds("MAY_NARROW", pattern_replace(english("SEEMS_TO_NARROW"), text, ""));
}

void promises_of_input(const char *sentence, GPtrArray *promises)
{
    if (*sentence && *sentence != '>' &&
        (!english_finds("ONLY_DESCRIBES", sentence) || promise_may_be_in(sentence)))
        strings_add(promises, sentence);
}

/* What follows from the constraints adds nothing to them. */
void promises_of_story(const GPtrArray *story, GPtrArray *promises)
{
    for (size_t i = 0; i < story->len; i++)
        if (english_finds("GUARANTEES", string_at(story, i)) &&
            !english_finds("ONLY_FOLLOWS", string_at(story, i)))
            strings_add(promises, string_at(story, i));
}

/* A claim marks one graph, so a sentence about several is left as it is. */
void promises_of_graph(const GPtrArray *story, GPtrArray *promises)
{
    for (size_t i = 0; i < story->len; i++) {
        const char *at = string_at(story, i);
        if (!english_finds("SETS_THE_SCENE", at))
            continue;
        if (english_finds("SPEAKS_OF_GRAPHS", at))
            strings_add(promises, at);
        if (!english_finds("SPEAKS_OF_A_GRAPH", at))
            continue;
        for (struct capture found; pattern_find(english("OF_A_GRAPH"), at, &found); at = found.rest)
            strings_add(promises,
                        draft_text("The graph is %s%s", *found.group[1] ? "a " : "", found.group[0]));
    }
}

void promises_of_words(const GPtrArray *story, GPtrArray *promises)
{
    const struct english_table table = english_table("words of the story");
    struct capture found;
    for (size_t i = 0; i < story->len; i++)
        for (const struct rewrite *row = table.rows; row < table.rows + table.count; row++)
            if (pattern_find(row->pattern, string_at(story, i), &found))
                strings_add(promises, pattern_rewrite(found.group[0], row, 1));
}

void promises_in_part(const char *sentence, GPtrArray *promises)
{
    if (english_finds("IS_HEDGED", sentence))
        return;
    struct capture found;
    for (const char *at = sentence; pattern_find("[$][^$]*[$]", at, &found); at = found.rest)
        if (strchr(found.group[0], '<'))
            strings_add(promises, found.group[0]);
}

static bool shows_one_of(const char *format, const char *list)
{
    g_autoptr(GPtrArray) signs = pattern_split(",", list);
    for (size_t i = 0; i < signs->len; i++)
        if (strstr(format, string_at(signs, i)))
            return true;
    return false;
}

void promises_not_kept(const GPtrArray *sentences, bool is_told, const char *format, GPtrArray *promises)
{
    const struct english_table table = english_table("signs in the format");
    /* Edges that may come twice are no sign that anything differs. */
    format = pattern_replace("graph\\((?=.*parallel)", format, "");
    for (size_t i = 0; i < sentences->len; i++) {
        const char *sentence = string_at(sentences, i);
        const bool gives = english_finds("GIVES", sentence);
        const char *given = gives ? sentence : pattern_replace(english("ASKS_OR_DEFINES"), sentence, "");
        for (size_t k = 0; k < table.count && (gives || is_told); k++)
            if (pattern_finds(table.rows[k].pattern, given) &&
                !shows_one_of(format, table.rows[k].replacement))
                strings_add(promises, sentence);
    }
}
