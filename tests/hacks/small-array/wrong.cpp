// The array is too small for the largest n.
#include <bits/stdc++.h>
using namespace std;

int a[100005];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) cin >> a[i];
    long long best = 0, sum = 0;
    for (int i = 0; i < n; i++) {
        sum = max(sum, 0LL) + a[i];
        best = max(best, sum);
    }
    cout << best << '\n';
}
