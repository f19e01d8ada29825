def total(line: str) -> int:
    line = line.split(",")
    line = [int(part) for part in line]
    return sum(line)


for item in [1, 2]:
    print(item + 1)
for item in ["a", "b"]:
    print(item.upper())
item = (1.5, None)
print(item, total("1,2,3"))
