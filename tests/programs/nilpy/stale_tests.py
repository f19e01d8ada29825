class Node:
    def __init__(self, value: int) -> None:
        self.value = value


class Slot:
    def __init__(self) -> None:
        self.node: Node | None = None
        self.backup: Node | None = None

    def clear(self) -> None:
        self.node = None


def value_of(node: Node | None) -> int:
    return node.value if node else -1


slot = Slot()
slot.node = Node(1)
slot.clear()
copy = slot.node
slot.backup = slot.node
print(slot.node, f"{slot.node}", copy is None, slot.backup, value_of(slot.node), slot.node is None)

last = None
for turn in range(2):
    last = None
    try:
        break
    finally:
        last = turn + 5
else:
    last = None
print(last)
