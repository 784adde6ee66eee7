// Slow on many cycles of coprime lengths: it plays every round.
#include <stdio.h>

int main(void) {
    int n, to[116], at[116];
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 1; i <= n; i++)
        if (scanf("%d", &to[at[i] = i]) != 1)
            return 1;
    long long order = 0;
    for (int away = 1; away > 0; order++) {
        away = 0;
        for (int i = 1; i <= n; i++)
            away += (at[i] = to[at[i]]) != i;
    }
    puts(order % 2 ? "odd" : "even");
}
