"""Halves the gap between a good commit and a bad one. The commit before the first counts as good."""


def main() -> None:
    good, bad = 0, int(input())
    while bad - good > 1:
        middle = (good + bad) // 2
        print("?", middle, flush=True)
        if input() == "bad":
            bad = middle
        else:
            good = middle
    print("!", bad)


main()
