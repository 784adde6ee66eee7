#include "harness/base/primes.h"

static uint64_t power_modulo(uint64_t base, uint64_t exponent, uint64_t modulus)
{
    uint64_t power = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1)
            power = multiply_modulo(power, base, modulus);
        base = multiply_modulo(base, base, modulus);
    }
    return power;
}

/* One round of Miller and Rabin's test. */
static bool is_probable_prime(uint64_t number, uint64_t base)
{
    const int twos = __builtin_ctzll(number - 1);
    uint64_t power = power_modulo(base, (number - 1) >> twos, number);
    if (power == 1)
        return true;
    for (int i = 1; i < twos && power != number - 1; i++)
        power = multiply_modulo(power, power, number);
    return power == number - 1;
}

/* The first four primes as bases decide every number below 3.2e9, and the first twelve all of 64 bits. */
bool is_prime(int64_t number)
{
    static const int64_t small_primes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    if (number < 2)
        return false;
    for (size_t i = 0; i < COUNT(small_primes); i++)
        if (number % small_primes[i] == 0)
            return number == small_primes[i];
    const size_t bases = number < 3200000000 ? 4 : 12;
    for (size_t i = 0; i < bases; i++)
        if (!is_probable_prime((uint64_t)number, (uint64_t)small_primes[i]))
            return false;
    return true;
}

int64_t prime_up_to(int64_t limit)
{
    while (limit >= 2 && !is_prime(limit))
        limit--;
    return limit >= 2 ? limit : 0;
}
