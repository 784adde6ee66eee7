"""The distance from vertex 1 to each vertex, or -1."""
n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
distance = {1: 0}
changed = True
while changed:
    changed = False
    for u, v, w in edges:
        if u in distance and (v not in distance or distance[u] + w < distance[v]):
            distance[v] = distance[u] + w
            changed = True
print(*(distance.get(v, -1) for v in range(1, n + 1)))
