#include <stdio.h>
#include <string.h>

int main(void) {
    int n, kept = 0;
    char word[21];
    if (scanf("%d", &n) != 1)
        return 1;
    while (scanf("%20s", word) == 1)
        if (strcmp(word, "undo") != 0)
            kept++;
        else if (kept > 0)
            kept--;
    printf("%d\n", kept);
}
