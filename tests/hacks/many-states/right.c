#include <stdio.h>

int main(void)
{
    int n, to[73];
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 1; i <= n; i++)
        if (scanf("%d", &to[i]) != 1)
            return 1;
    long long order = 1;
    for (int start = 1; start <= n; start++) {
        int length = 1;
        for (int at = to[start]; at != start; at = to[at])
            length++;
        const long long step = order;
        while (order % length != 0)
            order += step;
    }
    puts(order % 2 ? "odd" : "even");
}
