items = ["a", "b"]
for index in (1, -2, 2, -3, 9223372036854775807):
    try:
        print(items[index])
        items[index] = "x"
    except IndexError as error:
        print(error)
try:
    items.remove("q")
except ValueError as error:
    print(error)
try:
    while True:
        items.pop()
except IndexError as error:
    print(error)
