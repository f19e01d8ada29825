class Pile:
    def __init__(self) -> None:
        self.items = []
        self.top = None

    def push(self, text: str) -> None:
        self.items.append(text)
        self.top = text


def rising(numbers: list[int]) -> list[int]:
    kept = []
    for number in numbers:
        if not kept or kept[-1] < number:
            kept.append(number)
    return kept


best = None
for number in [3, 9, 4]:
    if best is None or number > best:
        best = number
slots = [None] * 3
slots[1] = "x"
pile = Pile()
print(pile.top, pile.items)
pile.push("a")
print(best, slots, pile.top, pile.items, rising([1, 3, 2, 5]), [], {})
