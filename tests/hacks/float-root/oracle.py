"""How many whole rows of a triangle n coins make."""
from math import isqrt

print((isqrt(8 * int(input()) + 1) - 1) // 2)
