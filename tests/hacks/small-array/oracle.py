"""The largest sum of a subarray, which may be empty."""
from itertools import accumulate

n = int(input())
a = list(map(int, input().split()))
print(max(max(accumulate(a[i:], initial=0)) for i in range(n)))
