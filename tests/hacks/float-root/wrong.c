// Wrong one coin short of a large triangle: the root rounds up.
#include <math.h>
#include <stdio.h>

int main(void) {
    long long n;
    if (scanf("%lld", &n) != 1)
        return 1;
    long long rows = (sqrt(8.0 * n + 1) - 1) / 2;
    printf("%lld\n", rows);
}
