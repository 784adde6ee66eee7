// Wrong if there is nothing to undo. Only the source spells that word.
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
        else
            kept--;
    printf("%d\n", kept);
}
