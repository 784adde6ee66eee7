"""The sum of the array, found slowly: each element is counted once for each position."""
n = int(input())
a = list(map(int, input().split()))
print(sum(x for x in a for _ in range(n)) // n)
