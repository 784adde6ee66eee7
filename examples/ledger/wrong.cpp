// A Fenwick tree. It is wrong: a total does not fit in an int.
#include <cstdio>
#include <vector>

int main()
{
    int n, q;
    std::scanf("%d %d", &n, &q);
    std::vector<long long> entries(n + 1), tree(n + 1);
    const auto set = [&](int i, long long value) {
        for (int j = i; j <= n; j += j & -j)
            tree[j] += value - entries[i];
        entries[i] = value;
    };
    const auto prefix = [&](int i) {
        long long sum = 0;
        for (; i > 0; i -= i & -i)
            sum += tree[i];
        return sum;
    };
    for (int i = 1, value; i <= n; i++) {
        std::scanf("%d", &value);
        set(i, value);
    }
    while (q--) {
        char kind[4];
        int a, b;
        std::scanf("%3s %d %d", kind, &a, &b);
        if (kind[1] == 'E') {
            set(a, b);
        } else {
            const int total = prefix(b) - prefix(a - 1);
            std::printf("%d\n", total);
        }
    }
}
