def last_of(items: list[int]) -> int:
    for item in items:
        pass
    return item


def differences(items: list[int]) -> None:
    for index, item in enumerate(items):
        if index > 0:
            print(item - previous)
        previous = item


differences([1, 4, 9])
print(last_of([1, 2]))
try:
    print(last_of([]))
except UnboundLocalError as error:
    print(error)
