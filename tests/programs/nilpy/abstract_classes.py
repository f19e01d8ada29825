from abc import ABC, abstractmethod


class Shape(ABC):
    @abstractmethod
    def area(self) -> float: ...

    def __str__(self) -> str:
        return f"{self.__class__.__name__} of {self.area()}"


class Square(Shape):
    def __init__(self, side: int) -> None:
        self.side = side

    def area(self) -> float:
        return self.side**2


class Disc(Shape):
    def area(self) -> float:
        return 3.25


shapes: list[Shape] = [Square(2), Disc()]
for shape in sorted(shapes, key=lambda shape: shape.area()):
    print(shape)
