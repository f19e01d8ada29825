numbers = [4, -9, 7, 7]
print(min(numbers), max(numbers), sum(numbers), sum(numbers, 100), min(3, 1, 2), max(1, 2.5), max("a", "b", "c", "d"))
print(max(numbers, key=abs), min(["bb", "a", "c"], key=len), max([n for n in numbers if n > 9], default=None))
print(any(n < 0 for n in numbers), all(n < 0 for n in numbers), sum(n > 0 for n in numbers), max((1, "b"), (1, "a")))
try:
    print(min(numbers[:0]))
except ValueError as error:
    print(error)
