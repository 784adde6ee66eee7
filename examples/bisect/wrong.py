"""Halves the gap too, but starts from commit 1, and so may have to ask about that in the end."""


def is_bad(commit: int) -> bool:
    print("?", commit, flush=True)
    return input() == "bad"


def main() -> None:
    low, high = 1, int(input())
    while high - low > 1:
        middle = (low + high + 1) // 2
        if is_bad(middle):
            high = middle
        else:
            low = middle
    print("!", 1 if low == 1 and is_bad(1) else high)


main()
