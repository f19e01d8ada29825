def plain() -> None:
    pass


@plain  # refused: this decorator
def decorated() -> None:
    pass
