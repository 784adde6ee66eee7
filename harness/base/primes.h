/* Primes of up to 64 bits. */
#pragma once

#include "harness/base/base.h"

/* No two neighbouring primes of 64 bits are further apart. */
enum { WIDEST_PRIME_GAP = 1550 };

static inline uint64_t multiply_modulo(uint64_t a, uint64_t b, uint64_t modulus)
{
    return (uint64_t)((wide_uint)a * b % modulus);
}

bool is_prime(int64_t number);

/* The largest, or 0 if there is none. */
int64_t prime_up_to(int64_t limit);
