/* The tables that the three bitset variants share. A set of secrets has one bit for each of the 504.
 *
 * A hint is the set of secrets that would give it, so the answer is the size of the intersection of N sets.
 *
 * A hint fixes the number of strikes, and the number of digits that guess and secret share. The second
 * depends only on which three digits the guess has. So a hint's set is the AND of two from small tables,
 * which are quick to build and stay in the nearest caches. */
#pragma once

#include "problems/baseball/baseball.h"

enum { WORDS = 8, NUMBERS = 1000, DIGIT_CHOICES = 9 * 8 * 7 / 6 };

/* One cache line. */
struct secrets {
    _Alignas(64) uint64_t words[WORDS];
};

static struct secrets with_strikes[BASEBALL_SECRETS][4];
static struct secrets with_shared[DIGIT_CHOICES][4];

/* Where each guess stands in the two tables. */
static struct {
    uint16_t guess, choice;
} places[NUMBERS];

static inline const struct secrets *secrets_by_strikes(const struct hint *hint)
{
    return &with_strikes[places[hint->guess].guess][hint->strikes];
}

static inline const struct secrets *secrets_by_shared_digits(const struct hint *hint)
{
    return &with_shared[places[hint->guess].choice][hint->strikes + hint->balls];
}

static inline int count_secrets(const struct secrets *secrets)
{
    int count = 0;
    for (int i = 0; i < WORDS; i++)
        count += __builtin_popcountll(secrets->words[i]);
    return count;
}

/* Adds three bits for every secret at once: tally[k] gets those that are in exactly k of the sets. */
static void count_memberships(struct secrets tally[4], const struct secrets *a, const struct secrets *b,
                              const struct secrets *c)
{
    for (int i = 0; i < WORDS; i++) {
        const uint64_t all = i < WORDS - 1 ? UINT64_MAX : UINT64_MAX >> (64 * WORDS - BASEBALL_SECRETS);
        const uint64_t ones = a->words[i] ^ b->words[i] ^ c->words[i];
        const uint64_t twos = (a->words[i] & b->words[i]) | (c->words[i] & (a->words[i] | b->words[i]));
        tally[0].words[i] = ~ones & ~twos & all;
        tally[1].words[i] = ones & ~twos;
        tally[2].words[i] = ~ones & twos;
        tally[3].words[i] = ones & twos;
    }
}

/* Lists the 504 numbers, and which of them have each digit in each place, and anywhere. */
static void list_secrets(int numbers[BASEBALL_SECRETS], struct secrets at[3][10], struct secrets anywhere[10])
{
    int count = 0;
    for (int number = 123; number <= 987; number++) {
        const int digit[3] = {number / 100, number / 10 % 10, number % 10};
        if (!digit[1] || !digit[2] || digit[0] == digit[1] || digit[0] == digit[2] || digit[1] == digit[2])
            continue;
        for (int place = 0; place < 3; place++) {
            at[place][digit[place]].words[count / 64] |= (uint64_t)1 << count % 64;
            anywhere[digit[place]].words[count / 64] |= (uint64_t)1 << count % 64;
        }
        numbers[count++] = number;
    }
}

static void build_tables(void)
{
    int numbers[BASEBALL_SECRETS] = {0};
    struct secrets at[3][10] = {0};
    struct secrets anywhere[10] = {0};
    list_secrets(numbers, at, anywhere);

    uint16_t choice_of[1 << 10] = {0};
    uint16_t choices = 0;
    for (int guess = 0; guess < BASEBALL_SECRETS; guess++) {
        const int number = numbers[guess];
        const int a = number / 100, b = number / 10 % 10, c = number % 10;
        uint16_t *choice = &choice_of[1 << a | 1 << b | 1 << c];
        if (a < b && b < c) { /* the first guess with these digits */
            *choice = choices++;
            count_memberships(with_shared[*choice], &anywhere[a], &anywhere[b], &anywhere[c]);
        }
        count_memberships(with_strikes[guess], &at[0][a], &at[1][b], &at[2][c]);
        places[number].guess = (uint16_t)guess;
        places[number].choice = *choice;
    }
}
