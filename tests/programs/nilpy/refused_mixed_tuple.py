for part in (1, "two"):  # refused: going through a `tuple[int, str]`
    print(part)
