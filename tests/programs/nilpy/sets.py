small, even = {1, 2, 3, 2}, {n for n in range(0, 7, 2)}
print(len(small), 2 in small, 5 in small)
print(sorted(small | even), sorted(small & even), sorted(small - even), sorted(small ^ even))
small.add(9)
small.discard(1)
small.discard(1)
small |= {4}
print(sorted(small), sum(small), max(small))
print({2, 4} <= small, small < small, small == {9, 4, 3, 2}, small.isdisjoint([7]))
print(any(n > 8 for n in small), sorted(n * n for n in small), set("aaa"), set())
lengths = 0
for word in {"one", "three"}:
    lengths += len(word)
print(lengths)
try:
    small.remove(100)
except KeyError as error:
    print(error)
