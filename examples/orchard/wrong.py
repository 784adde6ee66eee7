"""It is wrong: when a tree is left alone, it insists on picking all its children."""


def main() -> None:
    n = int(input())
    picked = [int(word) for word in input().split()]
    left = [0] * n
    neighbours: list[list[int]] = [[] for _ in range(n)]
    for _ in range(n - 1):
        u, v = (int(end) - 1 for end in input().split())
        neighbours[u].append(v)
        neighbours[v].append(u)
    order = [(0, -1)]
    for tree, parent in order:
        order.extend((child, tree) for child in neighbours[tree] if child != parent)
    for tree, parent in reversed(order[1:]):
        picked[parent] += left[tree]
        left[parent] += picked[tree]
    print(max(picked[0], left[0]))


main()
