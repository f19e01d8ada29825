numbers = [1]
numbers._count = 100  # refused: `list[int]` has no attribute `_count`
