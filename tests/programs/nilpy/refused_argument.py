def double(number: int) -> int:
    return 2 * number


double("4")  # refused: expected `int`, found `str` for `number`
