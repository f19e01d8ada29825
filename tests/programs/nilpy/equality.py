class Plain:
    def __init__(self, x: int) -> None:
        self.x = x


class Point:
    def __init__(self, x: int, y: int) -> None:
        self.x = x
        self.y = y

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Point):
            return NotImplemented
        return (self.x, self.y) == (other.x, other.y)

    def __hash__(self) -> int:
        return hash((self.x, self.y))


class Tagged(Point):
    def __eq__(self, other: object) -> bool:
        print("asked the subclass")
        return isinstance(other, Tagged) and super().__eq__(other)


a, b = Plain(1), Plain(1)
print(a == b, a == a, a != b, a is b, a in [b], [a] == [a], (a, 1) == (b, 1), len({a, b, a}))
p, q, r = Point(1, 2), Point(1, 2), Point(1, 3)
print(p == q, p == r, p != r, p is q, p == a, p == 3, p == None, q in [r, p])
print([p] == [q], (p, 1) == (q, 1), {p: "found"}[q])
print(p == Tagged(1, 2))
try:
    print(Tagged(0, 0) in {p})
except TypeError as error:
    print(error)
