"""Strings have a hash that differs from run to run."""
input()
print(len(set(input().split())))
