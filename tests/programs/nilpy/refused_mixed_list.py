items = [1, "two"]  # refused: a list of both `int` and `str`
