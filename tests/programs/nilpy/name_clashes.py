class Failure(Exception):
    def __init__(self, message: str, detail: str | None) -> None:
        super().__init__(f"failed: {message}")
        self._message = message
        if detail is not None:
            self.detail = detail
            self._status = len(detail + "!")


def sum(a: int, b: int) -> int:
    return a * b


failure, max, type = Failure("late", "by far"), 3, "kind"
print(failure, failure._message, failure._status, sum(max, 4), type, sorted([2, 1]))
