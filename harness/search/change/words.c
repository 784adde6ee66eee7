#include "harness/search/change/words.h"

#include <string.h>

struct phrase {
    const char *start;
    size_t length; /* 0 if there is none */
};

static bool has_letter(struct phrase phrase)
{
    for (size_t i = 0; i < phrase.length; i++)
        if (g_ascii_isalpha(phrase.start[i]))
            return true;
    return false;
}

static struct phrase pick_phrase(const GString *text, const char *separators, struct rng *rng)
{
    struct phrase picked = {0};
    uint64_t seen = 0;
    for (size_t at = 0; at < text->len; at++) {
        const struct phrase phrase = {text->str + at, strcspn(text->str + at, separators)};
        if (has_letter(phrase) && rng_one_in(rng, ++seen))
            picked = phrase;
        at += phrase.length;
    }
    return picked;
}

static struct phrase pick_quoted(const struct constants *constants, struct rng *rng)
{
    const char *quoted = constants->phrases[rng_below(rng, constants->phrase_count)];
    return (struct phrase){quoted, strlen(quoted)};
}

/* As often at one of the ends as anywhere. */
static struct phrase pick_part(struct phrase whole, size_t length, struct rng *rng)
{
    const size_t room = whole.length - length;
    const size_t offset = rng_one_in(rng, 2) ? room * rng_below(rng, 2) : rng_below(rng, room + 1);
    return (struct phrase){whole.start + offset, length};
}

bool words_put_in(GString *text, const GString *donor, const struct constants *constants, struct rng *rng)
{
    const char *separators = rng_one_in(rng, 2) ? "\n" : " \n";
    struct phrase place = pick_phrase(text, separators, rng);
    const struct phrase phrase = constants->phrase_count > 0 && rng_one_in(rng, 2)
                                     ? pick_quoted(constants, rng)
                                     : pick_phrase(donor, separators, rng);
    if (place.length == 0 || phrase.length == 0)
        return false;
    if (place.length > phrase.length && rng_one_in(rng, 2))
        place = pick_part(place, phrase.length, rng);
    const gssize at = place.start - text->str;
    g_string_erase(text, at, (gssize)place.length);
    g_string_insert_len(text, at, phrase.start, (gssize)phrase.length);
    return true;
}
