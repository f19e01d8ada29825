from typing import Iterable, Iterator


def fibonacci() -> Iterator[int]:
    a, b = 0, 1
    while True:
        yield a
        a, b = b, a + b


def labelled(words: Iterable[str]) -> Iterator[str]:
    print("started")
    for word in words:
        if word == "stop":
            return
        elif len(word) > 3:
            yield word[:3]
            yield word[3:]
        else:
            yield word
    yield from ["the", "end"]


numbers = fibonacci()
print([next(numbers) for _ in range(8)], next(numbers))
lazy = labelled(["ab", "cdefg"])
print("made")
print(list(lazy), list(lazy), next(lazy, "over"), list(labelled(("x", "stop", "y"))))
