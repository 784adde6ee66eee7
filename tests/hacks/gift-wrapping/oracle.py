"""Twice the area of the convex hull. Its edges are those with no point to their right, or beyond their ends."""
points = [tuple(map(int, input().split())) for _ in range(int(input()))]


def allows(a: tuple[int, ...], b: tuple[int, ...], c: tuple[int, ...]) -> bool:
    turn = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
    return turn > 0 or (turn == 0 and min(a, b) <= c <= max(a, b))


print(sum(a[0] * b[1] - a[1] * b[0] for a in points for b in points if all(allows(a, b, c) for c in points)))
