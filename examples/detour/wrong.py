"""It is wrong: a town keeps the first route that reaches it, even if a cheaper one comes later."""
import heapq


def main() -> None:
    n, m = map(int, input().split())
    roads: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        u, v, toll = map(int, input().split())
        roads[u].append((v, toll))
        roads[v].append((u, toll))
    routes = {1: [1]}
    queue = [(0, 1)]
    while queue:
        cost, town = heapq.heappop(queue)
        for other, toll in roads[town]:
            if other not in routes:
                routes[other] = routes[town] + [other]
                heapq.heappush(queue, (cost + toll, other))
    print(*routes[n])


main()
