from typing import Iterator


class Sparse:
    def __init__(self) -> None:
        self.cells: dict[tuple[int, int], int] = {}

    def __getitem__(self, at: tuple[int, int]) -> int:
        return self.cells.get(at, 0)

    def __setitem__(self, at: tuple[int, int], value: int) -> None:
        self.cells[at] = value

    def __len__(self) -> int:
        return len(self.cells)

    def __iter__(self) -> Iterator[int]:
        yield from self.cells.values()

    def __call__(self, factor: int) -> int:
        return factor * sum(self)


class Countdown:
    def __init__(self, start: int) -> None:
        self.left = start

    def __iter__(self) -> "Countdown":
        return self

    def __next__(self) -> int:
        if self.left == 0:
            raise StopIteration
        self.left -= 1
        return self.left


matrix = Sparse()
print(bool(matrix))
matrix[1, 2] = 5
matrix[0, 0] += 2
print(len(matrix), list(matrix), 5 in matrix, matrix[3, 3], matrix(2), list(Countdown(3)))
