def fail(depth: int, trail: list[str]) -> str:
    own = [f"level {depth}"] + trail
    if depth == 0:
        raise ValueError(len(own))
    return f"{own[0]}" + fail(depth - 1, own)


def state_at_failure() -> None:
    count, text = 0, "a"
    try:
        for count in range(5):
            text += str(10 // (3 - count))
    except ZeroDivisionError:
        print(count, text)


try:
    print([str(1), {str(2): fail(5, [])}[str(2)]], (str(3), fail(0, [])))
except ValueError as error:
    print(error)
state_at_failure()
