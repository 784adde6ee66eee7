#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int r, c;
    cin >> r >> c;
    string grid(c + 2, '#');
    for (string row; cin >> row;) grid += '#' + row + '#';
    grid += string(c + 2, '#');
    const int FAR = 1e9, steps[] = {1, -1, c + 2, -c - 2};
    vector<int> distance(grid.size(), FAR);
    distance[grid.find('S')] = 0;
    queue<int> waiting;
    for (waiting.push(grid.find('S')); !waiting.empty(); waiting.pop()) {
        int at = waiting.front();
        for (int step : steps) {
            if (grid[at + step] != '#' && distance[at + step] == FAR) {
                distance[at + step] = distance[at] + 1;
                waiting.push(at + step);
            }
        }
    }
    int answer = distance[grid.find('E')];
    cout << (answer == FAR ? -1 : answer) << '\n';
}
