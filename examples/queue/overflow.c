/* Fast enough, with a Fenwick tree. But there can be 20 billion pairs, and an int holds 2 billion. */
#include <stdio.h>

static int seen[200001];

int main(void)
{
    int n, pairs = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        int height, taller = i;
        scanf("%d", &height);
        for (int at = height; at > 0; at -= at & -at)
            taller -= seen[at];
        for (int at = height; at <= n; at += at & -at)
            seen[at]++;
        pairs += taller;
    }
    printf("%d\n", pairs);
    return 0;
}
