def result_is_released() -> list[str]:
    try:
        return [str(10), str(20)]
    finally:
        raise ValueError("instead of the result")


words = [str(100), str(200)]
print(words[-1] + ("!" if words.pop() else "?") + str(300))
table = {"key": [str(400)]}
for word in table["key"]:
    table.clear()
    print(word)
try:
    result_is_released()
except ValueError as error:
    print(error.args[0])
