"""The height of the tree from vertex 1."""
n = int(input())
edges = [tuple(map(int, input().split())) for _ in range(n - 1)]
depth = {1: 0}
while len(depth) < n:
    depth.update({v: depth[u] + 1 for a, b in edges for u, v in ((a, b), (b, a)) if u in depth and v not in depth})
print(max(depth.values()))
