def successor(number: int | None) -> int:
    return number + 1  # refused: there is no `+` for `int | None` and `int`
