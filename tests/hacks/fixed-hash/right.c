#include <stdio.h>
#include <string.h>

static char a[100001], b[100001];

int main(void) {
    if (scanf("%*d %s %s", a, b) == 2)
        puts(strcmp(a, b) == 0 ? "Yes" : "No");
}
