// Out of memory on many cycles of coprime lengths: it keeps the deck of every round.
#include <stdio.h>
#include <stdlib.h>

struct deck {
    long long at[73];
    struct deck *before;
};

int main(void)
{
    int n, to[73];
    struct deck *deck = calloc(1, sizeof *deck);
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 1; i <= n; i++)
        if (scanf("%d", &to[deck->at[i] = i]) != 1)
            return 1;
    long long order = 0;
    for (int away = 1; away > 0; order++) {
        struct deck *next = malloc(sizeof *next);
        next->before = deck;
        away = 0;
        for (int i = 1; i <= n; i++)
            away += (next->at[i] = to[deck->at[i]]) != i;
        deck = next;
    }
    puts(order % 2 ? "odd" : "even");
}
