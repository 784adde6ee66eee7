"""Accepts any route that is as cheap as the oracle's. It is run as: checker INPUT OUTPUT ANSWER."""
import sys
from pathlib import Path


def cost(route: list[str], last: str, tolls: dict[frozenset[str], int]) -> int:
    steps = [frozenset(step) for step in zip(route, route[1:])]
    if route[:1] != ["1"] or route[-1] != last or any(step not in tolls for step in steps):
        sys.exit(f"that is no route from 1 to {last}")
    return sum(tolls[step] for step in steps)


def main() -> None:
    given, output, answer = (Path(path).read_text(errors="replace").split() for path in sys.argv[1:4])
    tolls = {frozenset(given[i : i + 2]): int(given[i + 2]) for i in range(2, len(given), 3)}
    found, best = cost(output, given[0], tolls), cost(answer, given[0], tolls)
    if found != best:
        sys.exit(f"the route costs {found}, but the cheapest costs {best}")


main()
