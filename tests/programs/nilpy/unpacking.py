a, b = 1, 2
a, b = b, a + b
(c, d), e = ("x", 2.5), [0]
first, *middle, last = [1, 2, 3, 4]
head, *tail = "p", "q", "r"
x = y = 7
print(a, b, c, d, e, first, middle, last, head, tail, x, y, [*middle, 0, *range(2)])
items = ["l", "m", "r"]
items[0], items[2] = items[2], items[0]
print(items)
for line in ["a b", "a", "a b c"]:
    try:
        left, right = line.split()
        print(left, right)
    except ValueError as error:
        print(error)
