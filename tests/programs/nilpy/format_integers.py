for spec in ["5d", "<5", "^7", "+", " d", "05", "*>6", "=+6", "x", "#X", "#010b", "o", ",", "_", "012,", ".1f", "e"]:
    print(spec, [format(value, spec) for value in (0, 42, -1234567)])
print(f"{65:c} {True:d} {True:>5} {True}")
try:
    print(format(1, "s"))
except ValueError as error:
    print(error)
