"""Whether the grid is a solved sudoku."""
cells = [(r, c, value) for r in range(9) for c, value in enumerate(input().split())]
clashes = any(v == w and (r == s or c == d or (r // 3, c // 3) == (s // 3, d // 3))
              for i, (r, c, v) in enumerate(cells) for s, d, w in cells[:i])
print("No" if clashes else "Yes")
