"""Whether the two words are equal."""
input()
print("Yes" if input() == input() else "No")
