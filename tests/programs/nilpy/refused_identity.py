print(1000 is 1000)  # refused: `is` for `int` and `int`
