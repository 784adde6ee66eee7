"""For each query, whether the substrings of that length at a and at b are equal."""
import sys

n, q = map(int, input().split())
s = input()
for line in sys.stdin:
    a, b, length = map(int, line.split())
    print("Yes" if s[a - 1:a - 1 + length] == s[b - 1:b - 1 + length] else "No")
