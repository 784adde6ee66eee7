"""The fewest steps from S to E, or -1."""
r, c = map(int, input().split())
cells = {(i, j): letter for i in range(r) for j, letter in enumerate(input()) if letter != "#"}
front = {cell for cell in cells if cells[cell] == "S"}
steps = 0
while front and "E" not in [cells.pop(cell) for cell in front]:
    front = {cell for i, j in front for cell in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)) if cell in cells}
    steps += 1
print(steps if front else -1)
