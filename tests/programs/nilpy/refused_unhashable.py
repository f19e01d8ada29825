table = {[1]: "one"}  # refused: `list[int]` is not hashable
