def greet(name: str, greeting: str = "Hello", *, loud: bool = False) -> str:
    text = f"{greeting}, {name}"
    return text.upper() if loud else text


def remember(item: int, seen: list[int] = []) -> list[int]:
    seen.append(item)
    return seen


def is_even(n: int) -> bool:
    return n == 0 or is_odd(n - 1)


def is_odd(n: int) -> bool:
    return n != 0 and is_even(n - 1)


def halve(n: int):
    return n // 2, n % 2


print(greet("Ann"), greet("Bo", "Hi"), greet(greeting="Yo", name="Cy", loud=True))
print(remember(1), remember(2), remember(3, []), is_even(10), halve(7))
