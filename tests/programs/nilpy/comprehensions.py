x = "outer"
print([x * x for x in range(6) if x % 2 if x > 1], x)
print([(row, column) for row in range(3) for column in range(row)])
print({word: len(word) for word in ["a", "bcd"]}, [[n for n in range(size)] for size in range(3)])
maybe = [1, None, 3]
print([value + 1 for value in maybe if value is not None], [y for n in range(4) if (y := n * 3) > 3])
