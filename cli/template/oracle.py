"""The oracle may be slow, but it must be right. This one adds up the numbers."""


def main() -> None:
    input()
    print(sum(int(word) for word in input().split()))


main()
