#!/usr/bin/env python3
"""An input validator, written from input.format. It exits with 42 for a valid input, and with 43 for any other.

Items on a line have one space between them, and every line ends with a newline. read_input() has the rules.
gauntlet itself reads input.format and not this file, so put any further rule in a validator of its own.
"""

from __future__ import annotations

import re
import sys
from collections import Counter, defaultdict
from functools import lru_cache
from math import gcd
from operator import ge, gt, le, lt, ne
from typing import Any, Callable, Iterable, Iterator, NoReturn, Pattern, Sequence

INTEGER = re.compile(r"(?:0|-?[1-9][0-9]{0,19})(?![0-9])")


class Invalid(Exception):
    """The input breaks a rule."""


class Cursor:
    """How far the input has been read."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.no_space_at = 0  # an item that starts here has no space before it
        self.totals: dict[str, tuple[int, float]] = {}  # each sum, and its limit
        self.undo: list[Callable[[], Any]] = []  # takes back the changes to columns and pools


cursor: Cursor


def main() -> int:
    global cursor
    cursor = Cursor(sys.stdin.buffer.read().decode("latin-1"))
    try:
        read_input()
        if cursor.at < len(cursor.text):
            expected("the end of the input")
        for what in cursor.totals:
            check_total(what)
    except (Invalid, ZeroDivisionError) as fault:
        number = cursor.text.count("\n", 0, cursor.at) + 1
        print(f"line {number}: {fault}", file=sys.stderr)
        return 43
    return 42


def read_input() -> None:
    pass


def either(*branches: Callable[[], None]) -> None:
    """Takes the first branch that fits. If none does, it reports the one that came nearest."""
    at, no_space_at, totals = cursor.at, cursor.no_space_at, cursor.totals
    changes = len(cursor.undo)
    faults = []
    for branch in branches:
        while len(cursor.undo) > changes:
            cursor.undo.pop()()
        cursor.at, cursor.no_space_at, cursor.totals = at, no_space_at, dict(totals)
        try:
            branch()
            if cursor.at != cursor.no_space_at and not cursor.text.startswith((" ", "\n"), cursor.at):
                expected("a space or the end of the line")
            return
        except (Invalid, ZeroDivisionError) as fault:
            faults.append((cursor.at, str(fault)))
    cursor.at, nearest = max(faults)
    raise Invalid(f"no alternative fits; for the nearest, {nearest}")


def tree(vertices: int, first: int = 1, ordered: bool = False) -> Iterator[Callable[[], None]]:
    return graph(vertices, vertices - 1, first, connected=True, acyclic=True, ordered=ordered)


def graph(vertices: int, count: int, first: int = 1, directed: bool = False, connected: bool = False,
          acyclic: bool = False, loops: bool = False, parallel: bool = False,
          ordered: bool = False) -> Iterator[Callable[[], None]]:
    """For each edge, yields a function that reads its two ends."""
    require(vertices >= 0, "the number of vertices is not negative")
    edges: set[tuple[int, int]] = set()

    def read_ends() -> None:
        a = integer(first, first + vertices - 1)
        b = integer(first, first + vertices - 1)
        require(a != b or (loops and not acyclic), "no edge is a loop")
        require(a <= b or not ordered, "each edge begins with its lower vertex")
        edge = (a, b) if directed or a < b else (b, a)
        require(parallel or edge not in edges, "no edge appears twice")
        edges.add(edge)

    for _ in repeat(count):
        yield read_ends
    if connected or (acyclic and not directed):
        forest_edges = spanning_forest_size(edges)
        require(not connected or vertices - forest_edges <= 1, "the graph is connected")
        require(not acyclic or directed or forest_edges == count, "the graph has no cycle")
    if acyclic and directed:
        require(not has_directed_cycle(edges), "the graph has no cycle")


def spanning_forest_size(edges: Iterable[tuple[int, int]]) -> int:
    """Union-find: counts the edges that join two parts."""
    leader: dict[int, int] = {}

    def root(vertex: int) -> int:
        while vertex in leader:
            leader[vertex] = leader.get(leader[vertex], leader[vertex])
            vertex = leader[vertex]
        return vertex

    for a, b in edges:
        a, b = root(a), root(b)
        if a != b:
            leader[a] = b
    return len(leader)


def has_directed_cycle(edges: set[tuple[int, int]]) -> bool:
    """Takes away vertices that no edge enters, for as long as there are any. A cycle would remain."""
    entering = Counter(b for _, b in edges)
    successors = defaultdict(list)
    for a, b in edges:
        successors[a].append(b)
    free = [vertex for vertex in successors if entering[vertex] == 0]
    while free:
        for vertex in successors[free.pop()]:
            entering[vertex] -= 1
            if entering[vertex] == 0:
                free.append(vertex)
    return any(entering.values())


def grid(height: int, width: int, letters: str, once: str = "", at_least: str = "", symmetric: bool = False,
         zero_diagonal: bool = False) -> None:
    rows = []
    for _ in repeat(height):
        rows.append(string(width, width, letters))
        end_line()
    check_letters("".join(rows), once, at_least)
    if symmetric:
        check_symmetric(rows)
    if zero_diagonal:
        require(all(row[i] == letters[0] for i, row in enumerate(rows)), f"the diagonal holds {letters[0]}")


def symmetric_rows(positions: Iterable[int]) -> Iterator[int]:
    rows = []
    for position in positions:
        start = cursor.at
        yield position
        rows.append(cursor.text[start:cursor.at].split())
    check_symmetric(rows)


def check_symmetric(rows: Sequence[Sequence[str]]) -> None:
    require(all(tuple(row) == column for row, column in zip(rows, zip(*rows))), "the cells are symmetric")


def convex_polygon(positions: Iterable[int]) -> Iterator[int]:
    """Each new corner must leave the corners so far a convex polygon."""
    corners: list[tuple[int, int]] = []
    for position in positions:
        start = cursor.at
        yield position
        new = point_at(start)
        require(new not in corners[:1], "the points are distinct")
        if len(corners) >= 2:
            turns = (corners[-2], corners[-1], new), (corners[-1], new, corners[0]), (new, corners[0], corners[1])
            require(all((b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]) for a, b, c in turns),
                    "the polygon is strictly convex, and goes counter-clockwise")
        corners.append(new)


def no_three_in_line(positions: Iterable[int]) -> Iterator[int]:
    points: list[tuple[int, int]] = []
    for position in positions:
        start = cursor.at
        yield position
        new = point_at(start)
        require(new not in points, "the points are distinct")
        steps = [max((x - new[0], y - new[1]), (new[0] - x, new[1] - y)) for x, y in points]
        directions = {(x // gcd(x, y), y // gcd(x, y)) for x, y in steps}
        require(len(directions) == len(points), "no three points are in line")
        points.append(new)


def point_at(start: int) -> tuple[int, int]:
    x, y = cursor.text[start:cursor.at].split()[:2]
    return as_number(x), as_number(y)


def add_to_column(column: list[int], value: int, holds: Callable[[int, int], bool] | None = None,
                  rule: str = "") -> None:
    """`holds` must be true of the value before and this one."""
    require(not holds or not column or holds(column[-1], value), rule)
    column.append(value)
    cursor.undo.append(column.pop)


def take_from_pool(pool: Counter[Any], value: int | str) -> None:
    pick_from_pool(pool, value)
    pool[value] -= 1
    cursor.undo.append(lambda: pool.update([value]))


def pick_from_pool(pool: Counter[Any], value: int | str) -> None:
    require(pool[value] > 0, "the value is one of those that are there to pick")


def add_to_pool(pool: Counter[Any], value: int | str, distinct: bool = False) -> None:
    require(not distinct or pool[value] == 0, "the values are distinct")
    pool[value] += 1
    cursor.undo.append(lambda: pool.subtract([value]))


def is_prime(number: int) -> bool:
    """Miller and Rabin's test. These bases decide every number of 64 bits."""
    bases = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
    if number < 2 or any(number % base == 0 for base in bases):
        return number in bases
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    odd = (number - 1) >> twos
    return all(pow(base, odd, number) == 1 or any(pow(base, odd << i, number) == number - 1 for i in range(twos))
               for base in bases)


def distinct_elements(positions: Iterable[int]) -> Iterator[int]:
    """A value has only one spelling, so the elements are compared as text."""
    seen = set()
    for position in positions:
        start = next_start()
        yield position
        element = cursor.text[start:cursor.at]
        require(element not in seen, "the elements are distinct")
        seen.add(element)


def neighbours(positions: Iterable[int], holds: Callable[[Any, Any], bool], rule: str,
               value_of: Callable[[str], Any]) -> Iterator[int]:
    """`holds` must be true of each element and the next."""
    previous = None
    for position in positions:
        start = next_start()
        yield position
        value = value_of(cursor.text[start:cursor.at])
        require(previous is None or holds(previous, value), rule)
        previous = value


def until_end_of_line(low: int, high: int) -> Iterator[int]:
    return until(lambda: cursor.text.startswith("\n", cursor.at), low, high)


def until_end_of_input(low: int, high: int) -> Iterator[int]:
    return until(lambda: cursor.at == len(cursor.text), low, high)


def until_line(last: str, low: int, high: int) -> Iterator[int]:
    return until(lambda: cursor.text.startswith(last + "\n", cursor.at), low, high)


def until(has_ended: Callable[[], bool], low: int, high: int) -> Iterator[int]:
    """Counts from 1, for elements whose number is not in the input."""
    count, start = 0, -1
    while count < high and cursor.at != start and not has_ended():
        count, start = count + 1, cursor.at
        yield count
    require(low <= count <= high and has_ended(), f"there are from {low} to {high} elements")


def integers(count: int, low: int, high: int) -> None:
    """The rest of the line. This is quicker than reading them one by one."""
    tokens = take(re.compile("[^\n]+"), "an integer").split(" ") if count else []
    for token in tokens:
        if not INTEGER.fullmatch(token) or not low <= int(token) <= high:
            raise Invalid(f"expected an integer from {low} to {high}, but found {token[:30]!a}")
    require(len(tokens) == count, f"the array has {count} elements")


def repeat(count: int) -> Iterable[int]:
    require(count >= 0, "a count is not negative")
    return range(1, count + 1)


def integer(low: int, high: int) -> int:
    value = int(take(INTEGER, "an integer"))
    if not low <= value <= high:
        raise Invalid(f"{value} is not from {low} to {high}")
    return value


def padded_integer(low: int, high: int, width: int) -> int:
    value = int(take(re.compile("[0-9]" * width), f"{width} digits"))
    if not low <= value <= high:
        raise Invalid(f"{value} is not from {low} to {high}")
    return value


def scaled_real(low: int, high: int, places: int) -> int:
    """The bounds and the result have no point, so that arithmetic is exact: with two places, 150 is 1.50."""
    token = take(re.compile(r"-?(?:0|[1-9][0-9]{0,19})\." + "[0-9]" * places), f"a number with {places} places")
    value = as_number(token)
    require(value != 0 or token[0] != "-", "zero has no sign")
    if not low <= value <= high:
        raise Invalid(f"{token} is not from {low}e-{places} to {high}e-{places}")
    return value


def as_number(token: str) -> int:
    return int(token.replace(".", ""))


def big_integer(low: str, high: str) -> None:
    token = take(re.compile("0|-?[1-9][0-9]*"), "an integer")
    require(as_big_integer(low) <= as_big_integer(token) <= as_big_integer(high), "the integer is within its bounds")


def as_big_integer(token: str) -> tuple[int, str]:
    """These compare as the numbers do."""
    if token[0] == "-":
        return -len(token), token.translate(str.maketrans("0123456789", "9876543210"))
    return len(token), token


def line(low: int, high: int, letters: str, any_spaces: bool = False) -> str:
    text = string(low, high, letters)
    if text and any_spaces:
        require(text.strip() != "", "the text holds more than spaces")
    elif text:
        require("" not in text.split(" "), "the text has single spaces, and none at its ends")
    return text


def string(low: int, high: int, letters: str, once: str = "", at_least: str = "", distinct: bool = False,
           adjacent_differ: bool = False, balanced: bool = False) -> str:
    """An empty one takes no space before it."""
    start = next_start()
    found = run_of(letters).match(cursor.text, start, min(start + high, len(cursor.text)))
    word = found.group() if found and high > 0 else ""
    if word:
        literal(word)
    if not low <= len(word) <= high:
        expected(f"from {low} to {high} of the characters {letters!a} in all")
    check_letters(word, once, at_least)
    if distinct:
        require(len(set(word)) == len(word), "the letters are distinct")
    if adjacent_differ:
        require(all(map(ne, word, word[1:])), "no letter comes twice in a row")
    if balanced:
        require(is_balanced(word, dict(zip(letters[::2], letters[1::2]))), "the brackets are balanced")
    return word


@lru_cache(maxsize=None)
def run_of(letters: str) -> Pattern[str]:
    return re.compile(f"[{re.escape(letters)}]+")


def check_letters(text: str, once: str, at_least: str) -> None:
    for letter in once:
        require(text.count(letter) == 1, f"{letter} appears exactly once")
    for letter in at_least:
        require(letter in text, f"{letter} appears at least once")


def is_balanced(word: str, closer_of: dict[str, str]) -> bool:
    awaited = []
    for bracket in word:
        if bracket in closer_of:
            awaited.append(closer_of[bracket])
        elif not awaited or awaited.pop() != bracket:
            return False
    return not awaited


def literal(word: str) -> None:
    take_space()
    if not cursor.text.startswith(word, cursor.at):
        expected(ascii(word))
    cursor.at += len(word)


def take(pattern: Pattern[str], what: str) -> str:
    take_space()
    found = pattern.match(cursor.text, cursor.at)
    if not found:
        expected(what)
    cursor.at = found.end()
    return found.group()


def take_space() -> None:
    if cursor.at != cursor.no_space_at:
        if not cursor.text.startswith(" ", cursor.at):
            expected("a space")
        cursor.at += 1


def next_start() -> int:
    """Where the next item would start."""
    return cursor.at if cursor.at == cursor.no_space_at else cursor.at + 1


def no_space() -> None:
    cursor.no_space_at = cursor.at


def end_line() -> None:
    if not cursor.text.startswith("\n", cursor.at):
        expected("the end of the line")
    cursor.at += 1
    cursor.no_space_at = cursor.at


def add_to_total(what: str, term: int, may_fall: bool = False) -> None:
    """A sum that may fall again is checked only at the end."""
    total, limit = cursor.totals.get(what, (0, float("inf")))
    cursor.totals[what] = total + term, limit
    if not may_fall:
        check_total(what)


def limit_total(what: str, most: int) -> None:
    total, limit = cursor.totals.get(what, (0, most))
    cursor.totals[what] = total, min(limit, most)


def check_total(what: str) -> None:
    total, limit = cursor.totals[what]
    if total > limit:
        raise Invalid(f"the total of {what} is more than {limit}")


def power(base: int, exponent: int, one: int = 1) -> int:
    """All three are scaled so that `one` stands for 1. Each product is rounded down."""
    require(exponent >= 0 and exponent % one == 0, "an exponent is a whole number")
    result, exponent = one, exponent // one
    while exponent > 0:
        require(abs(base) < 2**126, "a power fits in 126 bits")
        if exponent % 2 == 1:
            result = result * base // one
        base, exponent = base * base // one, exponent // 2
    return result


def require(holds: bool, rule: str) -> None:
    if not holds:
        raise Invalid(f"it is not true that {rule}")


def expected(what: str) -> NoReturn:
    rest = cursor.text[cursor.at:cursor.at + 30]
    raise Invalid(f"expected {what}, but " + (f"found {rest!a}" if rest else "the input ends"))


if __name__ == "__main__":
    sys.exit(main())
