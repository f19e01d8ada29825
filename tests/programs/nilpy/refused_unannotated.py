def double(number) -> int:  # refused: `number` needs a type annotation
    return 2 * number
