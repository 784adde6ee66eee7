"""Too slow when the keys lie along one probe sequence."""
for _ in range(int(input())):
    input()
    seen = {}
    pairs = 0
    for x in map(int, input().split()):
        count = seen.get(x, 0)
        pairs += count
        seen[x] = count + 1
    print(pairs)
