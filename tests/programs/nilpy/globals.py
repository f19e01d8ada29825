LIMIT = 3
calls = 0
history = []


def record(text: str) -> None:
    global calls
    calls += 1
    history.append(text * LIMIT)


def shadow() -> int:
    calls = 100
    return calls


def too_early() -> int:
    return late


if __name__ == "__main__":
    record("a")
    record("b")
    print(shadow(), calls, history)
try:
    too_early()
except NameError as error:
    print(error)
late = 5
print(too_early())
