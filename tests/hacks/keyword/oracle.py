"""How many words are left, if each "undo" takes back the word before it."""
kept: list[str] = []
for _ in range(int(input())):
    word = input()
    kept = kept[:-1] if word == "undo" else kept + [word]
print(len(kept))
