from typing import Callable

matrix = [[1, 2, 3], [4, 5, 6]]
counts = {"a": 2, "b": 5}
print([list(column) for column in zip(*matrix)], sum(matrix, []), max(counts, key=counts.get))
print(sorted(list({3, 1, 2})), sorted(counts.keys() & {"b": 0}.keys()), counts.get("z", float("inf")), counts["a"] << 1)
print(sum((1, 2), 10), list((1, 2)))
heard = []
listeners: list[Callable[[str], None]] = [print, heard.append]
for listener in listeners:
    listener("event")
print(heard)
