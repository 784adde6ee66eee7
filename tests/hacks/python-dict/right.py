"""Strings have a hash that differs from run to run."""
for _ in range(int(input())):
    input()
    seen = {}
    pairs = 0
    for x in input().split():
        count = seen.get(x, 0)
        pairs += count
        seen[x] = count + 1
    print(pairs)
