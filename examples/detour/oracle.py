"""Improves routes one road at a time, until none can be improved."""


def main() -> None:
    n, m = map(int, input().split())
    roads = [tuple(map(int, input().split())) for _ in range(m)]
    roads += [(v, u, toll) for u, v, toll in roads]
    best = {1: (0, [1])}
    changed = True
    while changed:
        changed = False
        for u, v, toll in roads:
            if u in best and (v not in best or best[u][0] + toll < best[v][0]):
                best[v] = (best[u][0] + toll, best[u][1] + [v])
                changed = True
    print(*best[n][1])


main()
