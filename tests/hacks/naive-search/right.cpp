#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string text, pattern;
    cin >> text >> pattern;
    int n = text.size(), m = pattern.size(), found = 0;
    string s = pattern + '#' + text;
    vector<int> border(n + m + 1);
    for (int i = 1, j = 0; i <= n + m; i++) {
        while (j > 0 && s[i] != s[j]) j = border[j - 1];
        j += s[i] == s[j];
        border[i] = j;
        found += j == m;
    }
    cout << found << '\n';
}
