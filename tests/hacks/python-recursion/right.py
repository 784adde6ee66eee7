"""A breadth-first search."""
import sys

n = int(input())
neighbours = [[] for _ in range(n + 1)]
for line in sys.stdin:
    u, v = map(int, line.split())
    neighbours[u].append(v)
    neighbours[v].append(u)
depth = [-1] * (n + 1)
depth[1] = 0
order = [1]
for u in order:
    for v in neighbours[u]:
        if depth[v] < 0:
            depth[v] = depth[u] + 1
            order.append(v)
print(max(depth))
