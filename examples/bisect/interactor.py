"""Knows the first bad commit, and answers questions. It is run as: interactor INPUT TOUT ANSWER."""
import sys

MOST_QUESTIONS = 10


def read_line(n: int) -> tuple[str, int]:
    """To exit with a message is to exit with 1, which rejects the solution."""
    words = sys.stdin.readline().split()
    if len(words) != 2 or words[0] not in ("?", "!") or not words[1].isdecimal() or not 1 <= int(words[1]) <= n:
        sys.exit(f'expected "? k" or "! k", with k from 1 to {n}')
    return words[0], int(words[1])


def main() -> None:
    with open(sys.argv[1]) as hidden:
        n, first_bad = map(int, hidden.read().split())
    print(n, flush=True)
    for questions in range(MOST_QUESTIONS + 1):
        sign, commit = read_line(n)
        if sign == "!":
            sys.exit(0 if commit == first_bad else f"the first bad commit is {first_bad}, not {commit}")
        if questions < MOST_QUESTIONS:
            print("bad" if commit >= first_bad else "good", flush=True)
    sys.exit(f"more than {MOST_QUESTIONS} questions")


main()
