"""Whether a shuffle takes an even number of rounds to put every card back."""
from math import lcm

input()
to = [int(place) - 1 for place in input().split()]
order = 1
for start, at in enumerate(to):
    length = 1
    while at != start:
        at, length = to[at], length + 1
    order = lcm(order, length)
print("odd" if order % 2 else "even")
