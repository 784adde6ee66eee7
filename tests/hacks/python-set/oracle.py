"""How many different values there are."""
input()
a = input().split()
print(sum(x not in a[:i] for i, x in enumerate(a)))
