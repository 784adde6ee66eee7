#include <math.h>
#include <stdio.h>

int main(void) {
    long long n;
    if (scanf("%lld", &n) != 1)
        return 1;
    long long rows = (sqrt(8.0 * n + 1) - 1) / 2;
    while (rows * (rows + 1) / 2 > n)
        rows--;
    while ((rows + 1) * (rows + 2) / 2 <= n)
        rows++;
    printf("%lld\n", rows);
}
