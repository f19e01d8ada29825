from typing import Iterator


def numbers() -> Iterator[int]:
    try:
        yield 1  # refused: `yield` inside `try`
    finally:
        print("closed")
