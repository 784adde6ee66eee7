"""A point if some row is a right triangle, and a point if some row is a product."""
rows = [tuple(map(int, input().split())) for _ in range(int(input()))]
print(any(a * a + b * b == c * c for a, b, c in rows) + any(a * b == c for a, b, c in rows))
