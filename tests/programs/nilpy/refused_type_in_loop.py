value = 1
for _ in range(2):
    print(value)  # refused: `value` may be `int` or `str` here
    value = "one"
