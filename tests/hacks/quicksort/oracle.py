"""Sorts the array."""
input()
print(*sorted(map(int, input().split())))
