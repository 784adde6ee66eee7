"""Looks at every pair. It is sure to be right, and far too slow for the largest inputs."""
n: int = int(input())
heights: list[int] = list(map(int, input().split()))
print(sum(heights[front] > heights[back] for back in range(n) for front in range(back)))
