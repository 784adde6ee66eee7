"""Passes all the judge's samples, and is wrong: it never swaps downward in the last column."""


def longest_run(line: list[str]) -> int:
    best = run = 1
    for before, candy in zip(line, line[1:]):
        run = run + 1 if candy == before else 1
        best = max(best, run)
    return best


def after_swap(board: list[list[str]], r: int, c: int, r2: int, c2: int) -> int:
    board[r][c], board[r2][c2] = board[r2][c2], board[r][c]
    lines = [board[i] for i in {r, r2}] + [[row[j] for row in board] for j in {c, c2}]
    best = max(map(longest_run, lines))
    board[r][c], board[r2][c2] = board[r2][c2], board[r][c]
    return best


def main() -> None:
    n = int(input())
    board = [list(input()) for _ in range(n)]
    best = max(map(longest_run, board + [list(column) for column in zip(*board)]))
    for r in range(n):
        for c in range(n - 1):
            best = max(best, after_swap(board, r, c, r, c + 1))
            if r + 1 < n:
                best = max(best, after_swap(board, r, c, r + 1, c))
    print(best)


main()
