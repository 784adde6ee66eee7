"""How often the second word occurs in the first."""
text, pattern = input(), input()
print(sum(text.startswith(pattern, i) for i in range(len(text))))
