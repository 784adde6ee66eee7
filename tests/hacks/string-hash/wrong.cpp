// Wrong on a Thue-Morse word: it hashes modulo 2^64.
#include <bits/stdc++.h>
using namespace std;

const unsigned long long BASE = 911382323;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    string s;
    cin >> n >> q >> s;
    vector<unsigned long long> prefix(n + 1), power(n + 1, 1);
    for (int i = 0; i < n; i++) {
        prefix[i + 1] = prefix[i] * BASE + s[i];
        power[i + 1] = power[i] * BASE;
    }
    auto hash = [&](int at, int length) { return prefix[at + length] - prefix[at] * power[length]; };
    while (q--) {
        int a, b, length;
        cin >> a >> b >> length;
        cout << (hash(a - 1, length) == hash(b - 1, length) ? "Yes\n" : "No\n");
    }
}
