def show(value: int | str) -> None:  # refused: a union of `int` and `str`
    print(value)
