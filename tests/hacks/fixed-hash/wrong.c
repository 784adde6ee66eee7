// Wrong on two words with one hash: its base and its modulus are there to read.
#include <stdio.h>
#include <string.h>

static char a[100001], b[100001];

static long long hash(const char *word) {
    long long sum = 0;
    for (; *word; word++)
        sum = (sum * 263 + *word) % 998244353;
    return sum;
}

int main(void) {
    if (scanf("%*d %s %s", a, b) == 2)
        puts(hash(a) == hash(b) ? "Yes" : "No");
}
