for number in {8, 1}:  # refused: going through a `set[int]` in CPython's order
    print(number)
