// Wrong on a negative multiple of the modulus.
#include <stdio.h>

int main(void) {
    const long long modulus = 1e9 + 9;
    int n;
    long long value;
    if (scanf("%d", &n) != 1)
        return 1;
    while (scanf("%lld", &value) == 1)
        printf("%lld\n", value < 0 ? value % modulus + modulus : value % modulus);
}
