match 1:  # refused: `match`
    case _:
        pass
