def root(square: int) -> int:
    assert square >= 0, f"{square} is negative"
    assert square < 100
    return int(square**0.5)


for square in (9, -1, 100):
    try:
        print(root(square))
    except AssertionError as error:
        print(repr(error))
