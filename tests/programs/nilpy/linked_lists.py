from __future__ import annotations


class Node:
    def __init__(self, value: int, next: Node | None = None) -> None:
        self.value = value
        self.next = next


def reverse(head: Node | None) -> Node | None:
    previous = None
    while head is not None:
        head.next, previous, head = previous, head, head.next
    return previous


def last(node: Node) -> Node:
    while node.next:
        node = node.next
    return node


head = None
for value in range(100000):
    head = Node(value, head)
head = reverse(head)
assert head is not None and head.next is not None
print(head.value, head.next.value, last(head).value)
head = None
print("released")
