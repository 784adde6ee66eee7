// Too slow on a long thin grid: Bellman-Ford with a queue.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> next(n + 1);
    while (m--) {
        int u, v, w;
        cin >> u >> v >> w;
        next[u].push_back({v, w});
        next[v].push_back({u, w});
    }
    const long long FAR = 1e18;
    vector<long long> distance(n + 1, FAR);
    distance[1] = 0;
    vector<char> is_waiting(n + 1);
    queue<int> waiting;
    for (waiting.push(1); !waiting.empty(); waiting.pop()) {
        int u = waiting.front();
        is_waiting[u] = false;
        for (auto [v, w] : next[u]) {
            if (distance[u] + w < distance[v]) {
                distance[v] = distance[u] + w;
                if (!is_waiting[v]) waiting.push(v);
                is_waiting[v] = true;
            }
        }
    }
    for (int v = 1; v <= n; v++) cout << (distance[v] == FAR ? -1 : distance[v]) << " \n"[v == n];
}
