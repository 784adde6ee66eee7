"""After each swap, it measures the rows and columns that changed."""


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
            best = max(best, after_swap(board, r, c, r, c + 1), after_swap(board, c, r, c + 1, r))
    print(best)


main()
