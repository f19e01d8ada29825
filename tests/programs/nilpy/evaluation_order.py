def trace(label: str) -> int:
    print(label, end=" ")
    return len(label) - 1


def pair(first: int, second: int) -> int:
    return first * 10 + second


class Box:
    def __init__(self) -> None:
        self.text = "old" + str(1)
        self.count = 1

    def change(self) -> str:
        self.text = "new" + str(2)
        self.count += 10
        return "!"


items = [0, 0, 0]
items[trace("i")] = trace("value")
items[trace("ii")] += trace("more")
print(pair(second=trace("bb"), first=trace("aaa")), items, {trace("k"): trace("vv")})
box = Box()
print(box.text + box.change(), box.count + len(box.change()), (box.count, box.change()))
box.count += len(box.change())
print(box.count, items, items.pop())
