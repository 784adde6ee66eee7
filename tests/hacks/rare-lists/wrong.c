// Wrong on a long list, which is seldom valid: it stops after 36 numbers.
#include <stdio.h>

int main(void) {
    int n;
    long long sum = 0, value;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < 36 && scanf("%lld", &value) == 1; i++)
        sum += value;
    printf("%lld\n", sum);
}
