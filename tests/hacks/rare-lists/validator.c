// No two numbers have the same sum of digits, so nearly every long draw is refused.
#include <stdio.h>

int main(void) {
    int n, value, seen[82] = {0};
    if (scanf("%d", &n) != 1)
        return 1;
    while (scanf("%d", &value) == 1) {
        int sum = 0;
        for (; value > 0; value /= 10)
            sum += value % 10;
        if (seen[sum]++)
            return 1;
    }
}
