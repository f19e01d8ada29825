# part: of modules
print("loading", __name__)
SIDES = 4
made = 0


class Square:
    def __init__(self, side: int) -> None:
        global made
        made += 1
        self.side = side


def perimeter(square: Square) -> int:
    return SIDES * square.side


if __name__ == "__main__":
    print("not when imported")
