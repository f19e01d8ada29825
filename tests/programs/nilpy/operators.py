class Vector:
    def __init__(self, x: float, y: float) -> None:
        self.x, self.y = x, y

    def __add__(self, other: "Vector") -> "Vector":
        return Vector(self.x + other.x, self.y + other.y)

    def __mul__(self, factor: float) -> "Vector":
        return Vector(self.x * factor, self.y * factor)

    def __rmul__(self, factor: float) -> "Vector":
        return self * factor

    def __neg__(self) -> "Vector":
        return self * -1

    def __abs__(self) -> float:
        return (self.x**2 + self.y**2) ** 0.5

    def __lt__(self, other: "Vector") -> bool:
        return abs(self) < abs(other)

    def __bool__(self) -> bool:
        return abs(self) > 0

    def __repr__(self) -> str:
        return f"Vector({self.x}, {self.y})"


v = Vector(3, 4)
w = v
w += Vector(0.5, 0)
print(v, w, -v, 2 * v, v * 0.5, abs(v), v < w, v > w, max([v, w]), sorted([w, v]), not Vector(0, 0), sum([v, v], v))
