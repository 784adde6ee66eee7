#include "generators/shapes/constants.h"

#include "harness/base/hash.h"
#include "harness/base/primes.h"

#include <glib.h>
#include <string.h>

static const struct constants *or_usual(const struct constants *constants)
{
    static const struct constants usual = {
        .items = {64, 100, 256, 1000, 1024, 65536, 1000000, 998244353, 1000000007, 1061109567, INT32_MAX},
        .count = 11};
    return constants && constants->count > 0 ? constants : &usual;
}

/* One up to `most`, or 0. Small ones abound in any source and say little, so it takes the greater of two. */
static int64_t choose(const struct constants *constants, uint64_t seed, wide_int most)
{
    struct rng rng = {seed};
    size_t fitting = 0;
    while (fitting < constants->count && constants->items[fitting] <= most)
        fitting++;
    const uint64_t one = rng_below(&rng, fitting);
    const uint64_t other = rng_below(&rng, fitting);
    return fitting > 0 ? constants->items[MAX(one, other)] : 0;
}

static int draw_offset(struct rng *rng)
{
    return rng_one_in(rng, 2) ? 0 : rng_int(rng, 0, 1) * 2 - 1;
}

bool constants_draw_value(const struct constants *constants, uint64_t focus, struct range range,
                          int64_t *value, struct rng *rng)
{
    const int64_t reach = MAX(range.high, -MAX(range.low, -INT64_MAX));
    const int64_t constant =
        choose(or_usual(constants), rng_one_in(rng, 8) ? rng_next(rng) : focus, (wide_int)reach * 2);
    if (constant == 0)
        return false;
    /* Halves, and a 1 beside a value just below it, add up to the constant. */
    const wide_int multiple =
        (wide_int)constant * rng_skewed(rng, (struct range){1, MAX(reach / constant, 1)});
    const wide_int centres[] = {constant, constant, multiple, multiple, constant / 2, 1};
    const wide_int near = centres[rng_below(rng, COUNT(centres))] + draw_offset(rng);
    *value = range_clamp(range, range.low < 0 && rng_one_in(rng, 3) ? -near : near);
    return true;
}

bool constants_draw_count(const struct constants *constants, uint64_t focus, struct range range,
                          bool is_exact, int64_t *count, struct rng *rng)
{
    const int64_t constant = choose(or_usual(constants), focus, range.high);
    if (constant == 0)
        return false;
    const int64_t most = range.high / constant;
    const int64_t times = is_exact ? most : rng_one_in(rng, 2) ? 1 : rng_skewed(rng, (struct range){1, most});
    *count = range_clamp(range, (wide_int)constant * times + draw_offset(rng));
    return true;
}

/* Collisions */

struct polynomial_hash {
    uint64_t base;
    wide_uint modulus; /* up to 2^64 */
};

/* A prime that is too large for a base comes first. With none, the hash may just overflow. */
static wide_uint guess_modulus(const struct constants *constants, struct rng *rng)
{
    enum { LEAST_MODULUS = 10000 };
    wide_uint modulus = (wide_uint)1 << (rng_one_in(rng, 2) ? 32 : 64);
    const bool wants_prime = !rng_one_in(rng, 4);
    uint64_t seen = wants_prime ? 0 : 2;
    for (size_t i = 0; i < constants->count; i++)
        if (constants->items[i] >= LEAST_MODULUS && is_prime(constants->items[i]) == wants_prime &&
            rng_one_in(rng, ++seen))
            modulus = (wide_uint)constants->items[i];
    return modulus;
}

/* Most bases are odd. With none, it is that of Java's strings. */
static struct polynomial_hash guess_hash(const struct constants *constants, struct rng *rng)
{
    struct polynomial_hash hash = {.base = 31, .modulus = guess_modulus(constants, rng)};
    uint64_t weights = 0;
    for (size_t i = 0; i < constants->count && (wide_uint)constants->items[i] < hash.modulus; i++) {
        const uint64_t weight = constants->items[i] % 2 == 1 ? 4 : 1;
        weights += weight;
        if (rng_below(rng, weights) < weight)
            hash.base = (uint64_t)constants->items[i];
    }
    return hash;
}

/* Spells the word that has this number, and returns its hash. The modulus is small enough for 64 bits. */
static uint64_t spell(struct polynomial_hash hash, struct alphabet alphabet, uint64_t number,
                      uint8_t *letters, size_t length)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < length; i++, number /= (uint64_t)alphabet.count) {
        letters[i] = (uint8_t)(number % (uint64_t)alphabet.count);
        sum = (sum * hash.base + (uint8_t)alphabet.letters[letters[i]]) % (uint64_t)hash.modulus;
    }
    return sum;
}

/* Among the square root of the modulus of random words, two are likely to collide. So these are short. */
static void find_by_birthdays(struct collision *collision, struct polynomial_hash hash,
                              struct alphabet alphabet, size_t room, uint64_t seed)
{
    enum { SPARE = 64, MOST_WORDS = 200000 };
    size_t length = 0;
    uint64_t words = 1;
    for (; length < room && words < SPARE * hash.modulus; length++)
        words *= (uint64_t)alphabet.count;
    struct set hashes = {0};
    struct rng rng = {seed};
    for (int tried = 0; tried < MOST_WORDS && words > hash.modulus && collision->length == 0; tried++) {
        const uint64_t sum = spell(hash, alphabet, rng_below(&rng, words), collision->blocks[0], length);
        if (set_add(&hashes, sum))
            continue;
        struct rng again = {seed};
        while (spell(hash, alphabet, rng_below(&again, words), collision->blocks[1], length) != sum)
            continue;
        if (memcmp(collision->blocks[0], collision->blocks[1], length) == 0)
            break;
        collision->length = length;
    }
    set_free(&hashes);
}

/* A sum of powers of the base, each with a sign. It is a power itself, or the difference of two others. */
struct power_sum {
    uint64_t value;
    uint32_t id, larger, smaller;
};

static int compare_sums(const void *a, const void *b)
{
    const struct power_sum *left = a;
    const struct power_sum *right = b;
    if (left->value != right->value)
        return left->value < right->value ? -1 : 1;
    return left->id < right->id ? -1 : 1;
}

/* `sums` is by id, and those below the collision's length are the powers, the highest first. */
static void mark_letters(struct collision *collision, const struct power_sum *sums, uint32_t id,
                         bool is_negative)
{
    if (id < collision->length) {
        collision->blocks[is_negative][id] = 1;
        return;
    }
    mark_letters(collision, sums, sums[id].larger, is_negative);
    mark_letters(collision, sums, sums[id].smaller, !is_negative);
}

/* Sorts the powers, takes the differences of neighbours, and does the same with those. They shrink so fast
 * that one is soon 0. Its signs say which of the two blocks has the second letter at each place, and not the
 * first. */
static void find_by_differences(struct collision *collision, struct polynomial_hash hash, uint32_t length)
{
    g_autofree struct power_sum *sums = g_new(struct power_sum, 2 * (size_t)length);
    uint64_t power = 1;
    for (uint32_t id = length; id-- > 0; power = (uint64_t)((wide_uint)power * hash.base % hash.modulus))
        sums[id] = (struct power_sum){.value = power, .id = id};
    for (uint32_t first = 0, count = length, next = length; count > 1; first += count, count /= 2) {
        g_autofree struct power_sum *sorted = g_memdup2(sums + first, count * sizeof *sums);
        qsort(sorted, count, sizeof *sorted, compare_sums);
        for (uint32_t i = 0; i < count; i += 2, next++) {
            sums[next] = (struct power_sum){sorted[i + 1].value - sorted[i].value, next, sorted[i + 1].id,
                                            sorted[i].id};
            if (sums[next].value > 0)
                continue;
            *collision = (struct collision){.length = length};
            mark_letters(collision, sums, next, false);
            return;
        }
    }
}

static void reverse(uint8_t *letters, size_t length)
{
    for (size_t i = 0; i < length / 2; i++) {
        const uint8_t held = letters[i];
        letters[i] = letters[length - 1 - i];
        letters[length - 1 - i] = held;
    }
}

void collision_find(struct collision *collision, const struct constants *constants, struct alphabet alphabet,
                    size_t room, struct rng *rng)
{
    static const struct constants none;
    const struct polynomial_hash hash = guess_hash(constants ? constants : &none, rng);
    collision->length = 0;
    for (uint32_t length = 2; length <= MIN(room, MOST_COLLIDING) && collision->length == 0; length *= 2)
        find_by_differences(collision, hash, length);
    if (collision->length == 0 && hash.modulus <= (wide_uint)1 << 32)
        find_by_birthdays(collision, hash, alphabet, room, rng_next(rng));
    if (rng_one_in(rng, 3)) {
        reverse(collision->blocks[0], collision->length);
        reverse(collision->blocks[1], collision->length);
    }
}

/* The blocks follow the Thue-Morse word, but for those that the ordinal's bits turn over. */
bool collision_fill(const struct collision *collision, int64_t *letters, size_t length, uint64_t ordinal)
{
    if (collision->length == 0 || length < collision->length)
        return false;
    for (size_t i = 0; i < length; i++) {
        const size_t block = i / collision->length;
        const uint64_t which = (uint64_t)__builtin_parityll(block) ^ (block < 64 ? ordinal >> block & 1 : 0);
        letters[i] = block < length / collision->length ? collision->blocks[which][i % collision->length] : 0;
    }
    return true;
}
