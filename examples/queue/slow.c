/* Right on every input, but insertion sort makes one move for each pair that it counts. */
#include <stdio.h>

static int heights[200000];

int main(void)
{
    int n;
    long long pairs = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        int height, place = i;
        scanf("%d", &height);
        for (; place > 0 && heights[place - 1] > height; place--, pairs++)
            heights[place] = heights[place - 1];
        heights[place] = height;
    }
    printf("%lld\n", pairs);
    return 0;
}
