// Counts the distinct numbers. With EXTRA_PERCENT, it first does the same for that share of them.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

#ifndef EXTRA_PERCENT
#define EXTRA_PERCENT 0
#endif

static char text[1 << 22];

__attribute__((noinline)) static long count_distinct(char *at, long count)
{
    std::vector<long> numbers(count);
    for (long &number : numbers)
        number = std::strtol(at, &at, 10);
    std::sort(numbers.begin(), numbers.end());
    return std::unique(numbers.begin(), numbers.end()) - numbers.begin();
}

int main()
{
    if (std::fread(text, 1, sizeof text - 1, stdin) == 0)
        return 1;
    char *rest;
    const long count = std::strtol(text, &rest, 10);
    volatile long distinct = count_distinct(rest, count * EXTRA_PERCENT / 100);
    distinct = count_distinct(rest, count);
    std::printf("%ld\n", distinct);
}
