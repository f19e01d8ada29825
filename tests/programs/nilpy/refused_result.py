def sign(number: int) -> int:  # refused: may end without returning `int`
    if number > 0:
        return 1
