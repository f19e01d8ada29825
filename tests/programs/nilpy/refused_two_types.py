def show(is_text: bool) -> None:
    if is_text:
        value = "one"
    else:
        value = 1
    print(value)  # refused: `value` may be `str` or `int` here
