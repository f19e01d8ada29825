class Log:
    def __init__(self) -> None:
        self.text = ""


text = "ab"
earlier = text
for _ in range(3):
    text += text
snapshot = text
text += "é"
print(earlier, snapshot, text, len(text))
log = Log()
parts = ["a", "b"]
for number in range(30):
    log.text += str(number)
    parts[number % 2] += "."
print(log.text, parts)
