#include "harness/inputs/draft/match.h"

#include <math.h>

/* Counts. They are small, so doubles hold them exactly. What cannot be worked out is NAN. */

struct sum_reader {
    const struct matcher *matcher;
    const char *at;
};

static double read_sum(struct sum_reader *reader);

static bool takes(struct sum_reader *reader, char symbol)
{
    reader->at += strspn(reader->at, " ");
    const bool is_there = *reader->at == symbol;
    reader->at += is_there;
    return is_there;
}

static double read_name(struct sum_reader *reader)
{
    const size_t length = strspn(reader->at, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_");
    const struct sample_token word = {.start = reader->at, .length = length};
    reader->at += length;
    for (size_t i = reader->matcher->binding_count; i-- > 0;) {
        const struct binding *binding = &reader->matcher->bindings[i];
        const char *name = binding->part->kind == PART_FIELD ? binding->part->name : binding->part->index;
        if (name && token_is(&word, name))
            return binding->is_known ? (double)binding->value : (double)NAN;
    }
    return (double)NAN;
}

static double read_power(struct sum_reader *reader)
{
    double base;
    if (takes(reader, '(')) {
        base = read_sum(reader);
        takes(reader, ')');
    } else if (g_ascii_isdigit(*reader->at)) {
        char *end;
        base = g_ascii_strtod(reader->at, &end);
        reader->at = end;
    } else {
        base = read_name(reader);
    }
    return takes(reader, '^') ? pow(base, read_power(reader)) : base;
}

static double read_product(struct sum_reader *reader)
{
    double product = read_power(reader);
    for (;;) {
        if (takes(reader, '*'))
            product *= read_power(reader);
        else if (takes(reader, '/'))
            product = floor(product / read_power(reader));
        else
            return product;
    }
}

static double read_sum(struct sum_reader *reader)
{
    double sum = read_product(reader);
    for (;;) {
        if (takes(reader, '+'))
            sum += read_product(reader);
        else if (takes(reader, '-'))
            sum -= read_product(reader);
        else
            return sum;
    }
}

bool match_count(const struct matcher *matcher, const char *expression, int64_t *count)
{
    struct sum_reader reader = {matcher, expression};
    const double value = read_sum(&reader);
    if (*reader.at || !(value >= 0 && value <= INT32_MAX))
        return false;
    *count = (int64_t)value;
    return true;
}

/* Parts */

/* The latest comes last. Where there are too many, the oldest that nothing can mention makes way. */
static void bind(struct matcher *matcher, struct binding binding)
{
    struct binding *bindings = matcher->bindings;
    size_t old = 0;
    while (old < matcher->binding_count && bindings[old].part != binding.part)
        old++;
    if (old == MAX_BINDINGS)
        for (old = 0; old < MAX_BINDINGS - 1 && bindings[old].part->name;)
            old++;
    if (old == matcher->binding_count)
        matcher->binding_count++;
    memmove(&bindings[old], &bindings[old + 1], (matcher->binding_count - 1 - old) * sizeof binding);
    bindings[matcher->binding_count - 1] = binding;
}

void match_bind(struct matcher *matcher, const struct part *part, int64_t value)
{
    bind(matcher, (struct binding){part, true, value});
}

static void note(struct matcher *matcher, struct part *part, const struct sample_token *token, int64_t length)
{
    const struct sighting sighting = {part, matcher->sample, token, length, matcher->position};
    if (matcher->sightings)
        g_array_append_val(matcher->sightings, sighting);
}

static bool match_token(struct matcher *matcher, struct part *part)
{
    if (matcher->at == matcher->line_end)
        return false;
    const struct sample_token *token = sample_token(matcher->sample, matcher->at);
    matcher->at = part->type == FIELD_TEXT ? matcher->line_end : matcher->at + 1;
    if (part->kind == PART_LITERAL)
        return token_is(token, part->text);
    const struct sample_token *last = sample_token(matcher->sample, matcher->at - 1);
    const int64_t length = last->start + last->length - token->start;
    const bool is_word = part->type == FIELD_STRING || part->type == FIELD_TEXT;
    bind(matcher, (struct binding){part, is_word || token->is_integer, is_word ? length : token->value});
    note(matcher, part, token, length);
    return part->type != FIELD_INT || token->is_integer;
}

static bool match_all(struct matcher *matcher, const GPtrArray *parts)
{
    for (size_t i = 0; i < parts->len; i++)
        if (!match_part(matcher, part_at(parts, i)))
            return false;
    return true;
}

/* A line that has nothing to hold is blank, and so takes none of the sample's. */
static bool match_line(struct matcher *matcher, const struct part *line)
{
    const size_t start = matcher->at;
    matcher->line_end = start + sample_width(matcher->sample, start);
    return match_all(matcher, line->parts) && (matcher->at == matcher->line_end || matcher->at == start);
}

bool match_element(struct matcher *matcher, struct part *sequence, int64_t position)
{
    const int64_t outer_position = matcher->position;
    matcher->position = position;
    if (sequence->index)
        match_bind(matcher, sequence, position);
    const bool fits = match_all(matcher, sequence->parts);
    matcher->position = outer_position;
    return fits;
}

/* A repeat with no count stops at the line that follows it, which is then of literals. */
static bool has_more(const struct matcher *matcher, const struct part *sequence)
{
    if (sequence->kind == PART_ARRAY)
        return matcher->at < matcher->line_end;
    const GPtrArray *siblings = sequence->parent->parts;
    struct part *last = part_at(siblings, siblings->len - 1);
    struct matcher ahead = *matcher;
    ahead.sightings = NULL;
    return matcher->at < matcher->sample->tokens->len &&
           !(last->kind == PART_LINE && match_part(&ahead, last));
}

static bool match_sequence(struct matcher *matcher, struct part *sequence)
{
    const bool is_counted = part_is_counted(sequence);
    int64_t count = matcher->sample->tokens->len;
    if (is_counted && (!match_count(matcher, sequence->low, &count) || count > matcher->sample->tokens->len))
        return false;
    int64_t done = 0;
    for (; done < count && (is_counted || has_more(matcher, sequence)); done++)
        if (!match_element(matcher, sequence, done + 1))
            return false;
    note(matcher, sequence, NULL, done);
    return done > 0 || sequence->low || sequence->kind == PART_REPEAT;
}

static bool match_either(struct matcher *matcher, struct part *either)
{
    const struct matcher start = *matcher;
    const unsigned noted = start.sightings ? start.sightings->len : 0;
    for (size_t i = 0; i < either->parts->len; i++) {
        if (match_part(matcher, part_at(either->parts, i))) {
            note(matcher, either, NULL, (int64_t)i);
            return true;
        }
        *matcher = start;
        if (start.sightings)
            g_array_set_size(start.sightings, noted);
    }
    return false;
}

bool match_part(struct matcher *matcher, struct part *part)
{
    switch (part->kind) {
    case PART_BLOCK:
        return match_all(matcher, part->parts);
    case PART_LINE:
        return match_line(matcher, part);
    case PART_REPEAT:
    case PART_ARRAY:
        return match_sequence(matcher, part);
    case PART_EITHER:
        return match_either(matcher, part);
    case PART_RULE:
        return true;
    default:
        return match_token(matcher, part);
    }
}

GArray *draft_match(struct part *draft, const GPtrArray *samples)
{
    g_autoptr(GArray) sightings = g_array_new(FALSE, FALSE, sizeof(struct sighting));
    for (size_t i = 0; i < samples->len; i++) {
        struct matcher matcher = {.sample = sample_at(samples, i), .sightings = sightings};
        if (!match_part(&matcher, draft) || matcher.at < matcher.sample->tokens->len)
            return NULL;
    }
    return g_steal_pointer(&sightings);
}

GPtrArray *sightings_of(const GArray *sightings, const struct part *part)
{
    GPtrArray *found = g_ptr_array_new();
    for (size_t i = 0; i < sightings->len; i++)
        if (g_array_index(sightings, struct sighting, i).part == part)
            g_ptr_array_add(found, &g_array_index(sightings, struct sighting, i));
    return found;
}

const struct sighting *sighting_before(const struct sighting *sighting, const struct part *field)
{
    while (sighting->part != field)
        sighting--;
    return sighting;
}
