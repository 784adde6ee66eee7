"""For each three points, whether the way through them turns left."""
for _ in range(int(input())):
    ax, ay, bx, by, cx, cy = map(int, input().split())
    print("Yes" if (bx - ax) * (cy - ay) > (by - ay) * (cx - ax) else "No")
