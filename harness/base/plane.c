#include "harness/base/plane.h"

/* How many steps (x, y), with x > 0, y >= 0 and no common divisor, have x + y = length: Euler's totient. */
static int64_t count_steps(int64_t length)
{
    int64_t steps = length;
    for (int64_t prime = 2; prime * prime <= length; prime++) {
        if (length % prime == 0)
            steps -= steps / prime;
        while (length % prime == 0)
            length /= prime;
    }
    return length > 1 ? steps - steps / length : steps;
}

int64_t plane_side_for_convex(int64_t corners)
{
    int64_t side = 0;
    for (int64_t length = 1, left = (corners + 3) / 4; left > 0; length++) {
        const int64_t steps = count_steps(length);
        side += length * MIN(steps, left);
        left -= steps;
    }
    return side;
}
