from typing import Optional


def find(items: list[str], wanted: str) -> Optional[int]:
    for index, item in enumerate(items):
        if item == wanted:
            return index


def describe(text: str | None, scale: float | None = None) -> str:
    if text is None:
        return "nothing"
    if scale is not None and scale > 1:
        return text.upper()
    return text or "empty"


for wanted in "az":
    at = find(["a", "b"], wanted)
    print(at, at is None, at == 0, at != 1, -1 if at is None else at + 1, at or 7)
print(describe(None), describe(""), describe("x", 2.0), describe("y"))
missing: str | None = {"a": "b"}.get("c")
try:
    print(missing.upper())
except AttributeError as error:
    print(error)
