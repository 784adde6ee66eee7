"""Adds up the entries afresh for each question."""


def main() -> None:
    _, questions = map(int, input().split())
    entries = [int(word) for word in input().split()]
    for _ in range(questions):
        kind, a, b = input().split()
        if kind == "SET":
            entries[int(a) - 1] = int(b)
        else:
            print(sum(entries[int(a) - 1 : int(b)]))


main()
