groups: dict[int, list[str]] = {}
for word in "a bb cc d eee".split():
    groups.setdefault(len(word), []).append(word)
counts = {}
for char in "mississippi":
    counts[char] = counts.get(char, 0) + 1
cells = {(0, 1): "x", (1, 0): "y"}
optional = {None: 0, "a": 1}
print(groups, counts, cells[1, 0], (1, 1) in cells, optional[None], {1.5: "f", 2.0: "g"}[2], {True: "t"})
