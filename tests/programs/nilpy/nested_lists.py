grid = [[0] * 3 for _ in range(2)]
grid[1][2] = 5
grid[0][0] += 1
shared = [[0] * 2] * 2
shared[0][1] = 9
print(grid, shared, [sum(row) for row in grid], [[row[i] for row in grid] for i in range(3)])
print(grid == [[1, 0, 0], [0, 0, 5]], grid[0] != grid[1])
print([1, 2] < [1, 3], [1] < [1, 0], [2] >= [1, 9], [1] == [1.0], grid == [])
