"""Its recursion limit is enough for a random tree, but not for a path."""
import sys

n = int(input())
neighbours = [[] for _ in range(n + 1)]
for line in sys.stdin:
    u, v = map(int, line.split())
    neighbours[u].append(v)
    neighbours[v].append(u)


def height(u, parent):
    best = 0
    for v in neighbours[u]:
        if v != parent:
            best = max(best, height(v, u) + 1)
    return best


sys.setrecursionlimit(50000)
print(height(1, 0))
