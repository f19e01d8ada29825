"""Stresses recursion, small lists of bools and branches: n-queens by backtracking."""

FIRST_SIZE = 10
LAST_SIZE = 13
MAX_SIZE = 16
MODULUS = 1000000007


class Board:
    def __init__(self, size: int) -> None:
        self.size = size
        self.queens = [0] * MAX_SIZE
        self.columns = [False] * MAX_SIZE
        self.rising = [False] * (2 * MAX_SIZE - 1)
        self.falling = [False] * (2 * MAX_SIZE - 1)
        self.nodes = 0
        self.checksum = 0

    def is_free(self, row: int, column: int) -> bool:
        return not (self.columns[column] or self.rising[row + column] or self.falling[row - column + MAX_SIZE - 1])

    def occupy(self, row: int, column: int, taken: bool) -> None:
        self.columns[column] = taken
        self.rising[row + column] = taken
        self.falling[row - column + MAX_SIZE - 1] = taken

    def note_solution(self) -> None:
        for row in range(self.size):
            self.checksum = (self.checksum * 17 + self.queens[row]) % MODULUS

    def search(self, row: int) -> int:
        self.nodes += 1
        if row == self.size:
            self.note_solution()
            return 1
        solutions = 0
        for column in range(self.size):
            if self.is_free(row, column):
                self.queens[row] = column
                self.occupy(row, column, True)
                found = self.search(row + 1)
                self.occupy(row, column, False)
                solutions += found
        return solutions


def main() -> None:
    for size in range(FIRST_SIZE, LAST_SIZE + 1):
        board = Board(size)
        solutions = board.search(0)
        print("size", size, "solutions", solutions, "nodes", board.nodes, "checksum", board.checksum)


main()
