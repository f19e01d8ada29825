print(list(range(3)), list(range(2, 11, 4)), list(range(5, 0, -2)), list(range(3, 3)), list(reversed(range(1, 10, 3))))
steps = range(10, 0, -3)
print(steps, len(steps), steps[-1], 4 in steps, 5 in steps)
limit = 3
for index in range(limit):
    limit += 1
    index *= 10
print(index, limit)
for index in range(2, -1, -1):
    print(index)
