# Slow on a text that is full of the word, as only the sample is: it starts again after each one.
text = input()
while "spam" in text:
    text = text.replace("spam", "", 1)
print(len(text))
