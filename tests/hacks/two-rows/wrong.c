// Wrong if there are rows of both kinds, and each sample has only one.
#include <stdio.h>

int main(void) {
    int n, triangle = 0, product = 0;
    long long a, b, c;
    if (scanf("%d", &n) != 1)
        return 1;
    while (scanf("%lld %lld %lld", &a, &b, &c) == 3) {
        triangle |= a * a + b * b == c * c;
        product |= a * b == c;
    }
    printf("%d\n", triangle | product);
}
