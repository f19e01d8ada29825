ages = {"ann": 31, "bob": 25}
ages["cy"] = 40
ages["ann"] += 1
print(ages, len(ages), "bob" in ages, "di" in ages, ages.get("di"), ages.get("di", 0), ages.get("cy"))
print(ages.keys(), ages.values(), ages.items(), max(ages, key=lambda name: ages[name]))
print(ages.pop("bob"), ages.pop("bob", -1), ages.setdefault("di", 5), ages.setdefault("di", 6), ages.popitem())
ages.update({"ed": 1, "ann": 2})
print(ages, {**ages, "z": 0}, ages | {"cy": 0}, dict(zip("ab", [1, 2])), dict.fromkeys("aba", 0))
print({1: "a", 2: "b"} == {2: "b", 1: "a"}, {1: "a"} == {1: "b"})
try:
    print(ages["nobody"])
except KeyError as error:
    print(error, repr(error))
