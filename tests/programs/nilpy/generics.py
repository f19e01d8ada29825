from typing import Callable, Generic, Optional, Sequence, TypeVar

T = TypeVar("T")
U = TypeVar("U")
Row = list[int]


class Stack(Generic[T]):
    def __init__(self) -> None:
        self.items: list[T] = []

    def push(self, item: T) -> None:
        self.items.append(item)

    def peek(self) -> Optional[T]:
        return self.items[-1] if self.items else None


def mapped(items: Sequence[T], change: Callable[[T], U]) -> list[U]:
    return [change(item) for item in items]


words: Stack[str] = Stack()
rows = Stack[Row]()
rows.push([1, 2])
print(words.peek(), rows.peek(), mapped([1, 2], str), mapped("ab", ord))
