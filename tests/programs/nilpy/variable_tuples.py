def total(*numbers: int) -> int:
    return sum(numbers)


def grow(path: tuple[str, ...], step: str) -> tuple[str, ...]:
    return path + (step,)


print(total(), total(1, 2, 3), total(*[4, 5]))
path = grow(grow((), "a"), "b")
seen = {tuple(sorted("bca")): 1}
print(path, path[1:], path == ("a", "b"), tuple([1]))
print(seen[tuple("abc")], ("a", "b", "c") in seen, path < grow(path, "c"))
