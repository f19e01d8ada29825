names = ["a", "b", "c"]
for index, name in enumerate(names):
    print(index, name)
print(list(enumerate(names, start=1)), list(zip(names, range(9))), list(zip("ab", names, [1.5, 2.5])))
print(list(map(int, "1 2 3".split())), list(map(lambda n: n * 2, names)), list(filter(None, [0, 1, 2])))
print(list(filter(lambda name: name != "b", reversed(names))))
try:
    next(iter(names[3:]))
except StopIteration:
    print("stopped")
