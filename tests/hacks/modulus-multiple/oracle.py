"""Each number modulo 10^9 + 9."""
input()
for value in input().split():
    print(int(value) % (10**9 + 9))
