"""How many subarrays have the sum x."""
from itertools import accumulate

n, x = map(int, input().split())
a = list(map(int, input().split()))
print(sum(total == x for i in range(n) for total in accumulate(a[i:])))
