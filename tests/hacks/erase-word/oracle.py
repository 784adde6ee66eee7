"""How many letters are left once "spam" has been erased as often as it can be."""
text = input()
while "spam" in text:
    text = text.replace("spam", "")
print(len(text))
