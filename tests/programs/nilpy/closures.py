from typing import Callable


def counter(step: int) -> Callable[[], int]:
    count = 0

    def advance() -> int:
        nonlocal count
        count += step
        return count

    return advance


def paths(size: int) -> list[str]:
    found = []

    def walk(path: str) -> None:
        if len(path) == size:
            found.append(path)
            return
        for step in "ab":
            walk(path + step)

    walk("")
    return found


def compose(f: Callable[[int], int], g: Callable[[int], int]) -> Callable[[int], int]:
    return lambda x: f(g(x))


def double(n: int) -> int:
    return 2 * n


ones, tens = counter(1), counter(10)
print(ones(), ones(), tens(), ones(), paths(2), compose(double, lambda n: n + 1)(4))
operations = {"+": lambda a, b: a + b, "*": lambda a, b: a * b}
print([operations[sign](3, 4) for sign in "+*"], [f() for f in [lambda: n for n in range(3)]])
