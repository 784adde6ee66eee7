#include "harness/inputs/format/letters.h"

#include <inttypes.h>

/* A word, as far as it has been gone through. */
struct spelling {
    const struct walk *walk;
    const struct word_item *word;
    const int64_t *letters;
    int64_t length, at;
    const char *rule; /* that the last letter to be moved had broken */
    bool is_used[128];
    uint32_t marks_seen;
    GByteArray *open_brackets;
    bool has_letter; /* line: something other than a space has come */
    /* Big integer: */
    bool is_negative;
    struct magnitudes bounds;
    bool follows_least, follows_most; /* the digits so far are those of that bound */
};

static bool has_rules(const struct word_item *word)
{
    return word->flags || word->role == WORD_LINE || word->role == WORD_BIGINT;
}

static int64_t refuse(struct spelling *spelling, const char *rule, int64_t substitute)
{
    spelling->rule = rule;
    return substitute;
}

static int64_t fit_distinct(struct spelling *spelling, int64_t letter)
{
    while (spelling->is_used[letter])
        letter = refuse(spelling, "appears twice in a word whose characters must differ",
                        (letter + 1) % spelling->word->letter_count);
    spelling->is_used[letter] = true;
    return letter;
}

static int64_t fit_adjacent(struct spelling *spelling, int64_t letter)
{
    if (spelling->at > 0 && letter == spelling->letters[spelling->at - 1])
        return refuse(spelling, "comes twice in a row, but neighbours must differ",
                      (letter + 1) % spelling->word->letter_count);
    return letter;
}

/* In the alphabet, each opening bracket has an even place, and its closing bracket the next. */
static int64_t fit_bracket(struct spelling *spelling, int64_t letter)
{
    GByteArray *open = spelling->open_brackets;
    const bool closes = letter % 2 == 1;
    const int64_t closer = open->len > 0 ? open->data[open->len - 1] + 1 : -1;
    if (closes && open->len == 0)
        letter = refuse(spelling, "closes nothing, but the brackets must be balanced", letter - 1);
    else if (closes && letter != closer)
        letter = refuse(spelling, "closes a bracket of another kind", closer);
    else if (!closes && open->len == spelling->length - spelling->at)
        letter = refuse(spelling, "leaves no room to close every bracket, but they must be balanced", closer);

    const guint8 bracket = (guint8)letter;
    if (letter == closer)
        g_byte_array_set_size(open, open->len - 1);
    else
        g_byte_array_append(open, &bracket, 1);
    return letter;
}

/* In a grid, the marks are shared by all its rows. */
static int64_t cells_left(const struct spelling *spelling)
{
    const struct sequence *grid = spelling->walk->sequence;
    const int64_t rows = spelling->word->role == WORD_ROW ? grid->count.low - grid->index : 1;
    return rows * spelling->length - spelling->at;
}

/* The bit of a letter that must appear, or 0. */
static uint32_t bit_of(const struct word_item *word, int64_t letter)
{
    const char *found = strchr(word->required, word->alphabet[letter]);
    return found ? 1U << (found - word->required) : 0;
}

static int count_missing(const struct spelling *spelling)
{
    return word_required_count(spelling->word) - __builtin_popcount(spelling->marks_seen);
}

static int64_t fit_mark(struct spelling *spelling, int64_t letter)
{
    const struct word_item *word = spelling->word;
    if (letter >= word->letter_count && (spelling->marks_seen & bit_of(word, letter)))
        letter = refuse(spelling, "appears twice, but it must appear exactly once", 0);
    if (cells_left(spelling) <= count_missing(spelling) && !(bit_of(word, letter) & ~spelling->marks_seen)) {
        letter = letters_place_of_required(word, __builtin_ctz(~spelling->marks_seen));
        spelling->rule = NULL; /* the fault is in what is absent */
    }
    spelling->marks_seen |= bit_of(word, letter);
    return letter;
}

static int64_t fit_square(struct spelling *spelling, int64_t letter)
{
    const struct sequence *grid = spelling->walk->sequence;
    const int64_t row = grid->index;
    const int64_t column = spelling->at;
    if ((spelling->word->flags & FLAG_ZERO_DIAGONAL) && row == column)
        return refuse(spelling, "is on the diagonal, which holds only the alphabet's first letter", 0);
    if (!(spelling->word->flags & FLAG_SYMMETRIC) || column >= row)
        return letter;
    const int64_t *first_row = spelling->walk->values->items + grid->start + 1;
    return refuse(spelling, "differs from its mirror image, but the grid must be symmetric",
                  first_row[column * (spelling->length + 1) + 1 + row]);
}

static int64_t fit_space(struct spelling *spelling, int64_t letter)
{
    const int64_t space = spelling->word->letter_count - 1;
    const bool is_last = spelling->at == spelling->length - 1;
    if (letter != space) {
        spelling->has_letter = true;
        return letter;
    }
    if (spelling->word->flags & FLAG_ANY_SPACES)
        return is_last && !spelling->has_letter ? refuse(spelling, "ends a line of nothing but spaces", 0)
                                                : space;
    if (spelling->at == 0 || is_last || spelling->letters[spelling->at - 1] == space)
        return refuse(spelling,
                      "is a space at an end of the line or after another; the flag any_spaces allows that",
                      0);
    return space;
}

static bool has_length(const char *number, int64_t length)
{
    return strnlen(number, (size_t)length + 1) == (size_t)length;
}

static bool may_have_sign(const struct spelling *spelling, bool is_negative)
{
    const struct magnitudes bounds = bigint_magnitudes(spelling->word, is_negative);
    const size_t digits = (size_t)spelling->length - is_negative;
    return bounds.most && strnlen(bounds.least, digits + 1) <= digits &&
           strnlen(bounds.most, digits) == digits;
}

/* The first letter decides the sign, and with it the bounds of the digits. */
static int64_t fit_sign(struct spelling *spelling, int64_t letter)
{
    if (!may_have_sign(spelling, letter == BIGINT_MINUS))
        letter = refuse(spelling, "begins a number that is out of its bounds",
                        letter == BIGINT_MINUS ? 1 : BIGINT_MINUS);
    spelling->is_negative = letter == BIGINT_MINUS;
    const struct magnitudes bounds = bigint_magnitudes(spelling->word, spelling->is_negative);
    const int64_t digits = spelling->length - spelling->is_negative;
    spelling->bounds = bounds;
    spelling->follows_least = has_length(bounds.least, digits);
    spelling->follows_most = has_length(bounds.most, digits);
    return letter;
}

static int64_t fit_digit(struct spelling *spelling, int64_t digit)
{
    if (spelling->at == 0)
        digit = fit_sign(spelling, digit);
    const int64_t at = spelling->at - spelling->is_negative;
    if (at < 0)
        return digit;
    static const char *const beyond[] = {"puts the number below its lower bound",
                                         "puts the number above its upper bound"};
    const struct range allowed = {spelling->follows_least ? spelling->bounds.least[at] - '0' : 0,
                                  spelling->follows_most ? spelling->bounds.most[at] - '0' : 9};
    if (digit == BIGINT_MINUS)
        digit = refuse(spelling, "is a sign inside a number", allowed.high);
    else if (digit == 0 && at == 0 && spelling->length > 1)
        digit = refuse(spelling, "is a leading zero", MAX(allowed.low, 1));
    else if (digit < allowed.low)
        digit = refuse(spelling, beyond[spelling->is_negative], allowed.low);
    else if (digit > allowed.high)
        digit = refuse(spelling, beyond[!spelling->is_negative], allowed.high);
    spelling->follows_least &= digit == allowed.low;
    spelling->follows_most &= digit == allowed.high;
    return digit;
}

/* The parser lets a word have only one of these rules, or else one that implies the other. */
static int64_t fit(struct spelling *spelling, int64_t letter)
{
    const struct word_item *word = spelling->word;
    if (word->role == WORD_BIGINT)
        return fit_digit(spelling, letter);
    if (word->role == WORD_LINE)
        return fit_space(spelling, letter);
    if (word->flags & FLAG_DISTINCT)
        return fit_distinct(spelling, letter);
    if (word->flags & FLAG_ADJACENT_DIFFER)
        return fit_adjacent(spelling, letter);
    if (word->flags & FLAG_BALANCED)
        return fit_bracket(spelling, letter);
    if (word->flags & FLAGS_OF_PRESENCE)
        return fit_mark(spelling, letter);
    return fit_square(spelling, letter);
}

static struct spelling spelling_begin(const struct walk *walk, const struct word_item *word,
                                      const int64_t *letters, int64_t length)
{
    return (struct spelling){.walk = walk,
                             .word = word,
                             .letters = letters,
                             .length = length,
                             .marks_seen = word->role == WORD_ROW ? walk->sequence->marks_seen : 0,
                             .open_brackets = word->flags & FLAG_BALANCED ? g_byte_array_new() : NULL};
}

static void spelling_end(struct spelling *spelling)
{
    if (spelling->open_brackets)
        g_byte_array_unref(spelling->open_brackets);
}

/* Why no word of this length can keep the rules, or NULL. */
static const char *fault_of_length(const struct spelling *spelling)
{
    const struct word_item *word = spelling->word;
    if ((word->flags & FLAG_BALANCED) && spelling->length % 2 != 0)
        return "an odd number of brackets cannot be balanced";
    if ((word->flags & FLAG_DISTINCT) && spelling->length > word->letter_count)
        return "the word is longer than its alphabet, but its characters must differ";
    if ((word->flags & FLAG_ADJACENT_DIFFER) && word->letter_count == 1 && spelling->length > 1)
        return "neighbours cannot differ in an alphabet of one letter";
    if (cells_left(spelling) < count_missing(spelling))
        return "there is no room for each letter that must appear";
    return NULL;
}

/* Stops at the first letter that breaks a rule. */
static bool check_each(struct spelling *spelling, struct error *error)
{
    const char *alphabet = spelling->word->alphabet;
    for (; spelling->at < spelling->length; spelling->at++) {
        const int64_t letter = spelling->letters[spelling->at];
        const int64_t fitting = fit(spelling, letter);
        if (fitting != letter && !spelling->rule)
            return fail(error, "'%c' is missing, but it must appear %s once", alphabet[fitting],
                        fitting < spelling->word->letter_count ? "at least" : "exactly");
        if (fitting != letter)
            return fail(error, "'%c' %s (character %" PRId64 ")", alphabet[letter], spelling->rule,
                        spelling->at + 1);
    }
    return true;
}

bool letters_check(struct walk *walk, const struct item *item, const int64_t *letters, int64_t length,
                   int64_t *fault)
{
    if (!has_rules(&item->word))
        return true;
    struct spelling spelling = spelling_begin(walk, &item->word, letters, length);
    const char *impossible = fault_of_length(&spelling);
    const bool ok = impossible ? fail(walk->error, "%s", impossible) : check_each(&spelling, walk->error);
    if (fault)
        *fault = impossible ? -1 : spelling.at;
    spelling_end(&spelling);
    return ok;
}

void letters_repair(struct walk *walk, const struct item *item, int64_t *letters, int64_t length)
{
    if (!has_rules(&item->word))
        return;
    struct spelling spelling = spelling_begin(walk, &item->word, letters, length);
    if (!fault_of_length(&spelling))
        for (; spelling.at < length; spelling.at++)
            letters[spelling.at] = fit(&spelling, letters[spelling.at]);
    spelling_end(&spelling);
}

uint32_t letters_find_marks(const struct word_item *word, const int64_t *letters, int64_t length)
{
    uint32_t marks = 0;
    for (int64_t i = 0; i < length; i++)
        marks |= bit_of(word, letters[i]);
    return marks;
}
