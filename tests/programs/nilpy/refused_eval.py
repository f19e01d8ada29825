print(eval("1"))  # refused: `eval`
