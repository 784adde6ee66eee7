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

/* Exchanges two neighbouring letters, or drops one. */
static void misspell(GString *phrase, struct rng *rng)
{
    const size_t at = rng_below(rng, phrase->len - 1);
    const char letter = phrase->str[at];
    g_string_erase(phrase, (gssize)at, 1);
    if (rng_one_in(rng, 2))
        g_string_insert_c(phrase, (gssize)at + 1, letter);
}

/* A phrase that goes over some letters of a word may be misspelt too. */
static void replace(GString *text, struct phrase place, struct phrase phrase, bool is_whole, struct rng *rng)
{
    g_autoptr(GString) letters = g_string_new_len(phrase.start, (gssize)phrase.length);
    if (!is_whole && letters->len > 1 && rng_one_in(rng, 2))
        misspell(letters, rng);
    if (!is_whole && place.length > letters->len)
        place = pick_part(place, letters->len, rng);
    const gssize at = place.start - text->str;
    g_string_erase(text, at, (gssize)place.length);
    g_string_insert(text, at, letters->str);
}

bool words_put_in(GString *text, const GString *donor, const struct constants *constants, struct rng *rng)
{
    enum { MOST_PHRASES = 8 };
    const char *separators = rng_one_in(rng, 3) ? " \n" : "\n";
    const bool is_quoted = constants->phrase_count > 0 && !rng_one_in(rng, 3);
    const bool is_whole = !rng_one_in(rng, 3);
    for (int64_t left = rng_int(rng, 1, is_whole ? MOST_PHRASES : 2); left > 0; left--) {
        const struct phrase place = pick_phrase(text, separators, rng);
        const struct phrase phrase =
            is_quoted ? pick_quoted(constants, rng) : pick_phrase(donor, separators, rng);
        if (place.length == 0 || phrase.length == 0)
            return false;
        replace(text, place, phrase, is_whole, rng);
    }
    return true;
}
