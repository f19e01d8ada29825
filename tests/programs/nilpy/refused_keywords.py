def configure(**options: int) -> None:  # refused: a `**` parameter
    pass
