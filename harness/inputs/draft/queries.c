#include "harness/inputs/draft/queries.h"

enum { MOST_TYPES = 8 };

static const struct part *line_of_branch(const struct part *either, size_t branch)
{
    return part_at(part_at(either->parts, branch)->parts, 0);
}

static const char *type_of_branch(const struct part *either, size_t branch)
{
    return part_at(line_of_branch(either, branch)->parts, 0)->text;
}

static bool has_type(const struct part *either, const struct sample_token *type)
{
    for (size_t i = 0; i < either->parts->len; i++)
        if (token_is(type, type_of_branch(either, i)))
            return true;
    return false;
}

static int compare_branches(const void *a, const void *b)
{
    const struct part *const *branches[] = {a, b};
    const char *types[2];
    for (size_t i = 0; i < 2; i++)
        types[i] = part_at(part_at((*branches[i])->parts, 0)->parts, 0)->text;
    return strcmp(types[0], types[1]);
}

bool queries_add(struct part *either, const struct matcher *matcher, int64_t rows)
{
    const struct sample *sample = matcher->sample;
    for (size_t at = matcher->at; rows > 0 && at < sample->tokens->len;
         rows--, at += sample_width(sample, at)) {
        const struct sample_token *type = sample_token(sample, at);
        if (has_type(either, type))
            continue;
        if (either->parts->len == MOST_TYPES || (type->is_integer && type->length > 1))
            return false;
        struct part *line = part_add(part_add(either, PART_BLOCK), PART_LINE);
        part_add(line, PART_LITERAL)->text = draft_text("%.*s", (int)type->length, type->start);
        for (size_t i = 1; i < sample_width(sample, at); i++)
            part_add(line, PART_FIELD);
    }
    g_ptr_array_sort(either->parts, compare_branches);
    return true;
}

bool queries_differ(const struct part *either)
{
    for (size_t i = 1; i < either->parts->len; i++)
        if (line_of_branch(either, i)->parts->len != line_of_branch(either, 0)->parts->len)
            return true;
    return false;
}
