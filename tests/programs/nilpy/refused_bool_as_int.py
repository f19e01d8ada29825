count: int = 3 > 2  # refused: expected `int`, found `bool`
