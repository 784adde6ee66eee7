"""Tries every set of trees, so it can answer only up to about 20 of them."""


def main() -> None:
    n = int(input())
    apples = [int(word) for word in input().split()]
    paths = [sum(1 << int(end) - 1 for end in input().split()) for _ in range(n - 1)]
    allowed = (picked for picked in range(1 << n) if all(picked & path != path for path in paths))
    print(max(sum(apples[i] for i in range(n) if picked >> i & 1) for picked in allowed))


main()
