#include <bits/stdc++.h>
using namespace std;

// No input can be made for a base that is drawn at run time.
const unsigned long long PRIME = (1ULL << 61) - 1, BASE = mt19937_64(random_device()())() % PRIME;

unsigned long long times(unsigned long long a, unsigned long long b) { return (unsigned __int128)a * b % PRIME; }

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    string s;
    cin >> n >> q >> s;
    vector<unsigned long long> prefix(n + 1), power(n + 1, 1);
    for (int i = 0; i < n; i++) {
        prefix[i + 1] = (times(prefix[i], BASE) + s[i]) % PRIME;
        power[i + 1] = times(power[i], BASE);
    }
    auto hash = [&](int at, int length) { return (prefix[at + length] + PRIME - times(prefix[at], power[length])) % PRIME; };
    while (q--) {
        int a, b, length;
        cin >> a >> b >> length;
        cout << (hash(a - 1, length) == hash(b - 1, length) ? "Yes\n" : "No\n");
    }
}
