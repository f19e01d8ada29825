squares = {}
for number in range(200):
    squares[number * 1024] = str(number)
for number in range(195):
    del squares[number * 1024]
squares[0] = "again"
squares[197 * 1024] = "replaced"
for number in range(300):
    squares[-1] = "passing"
    squares.pop(-1)
print(squares, list(reversed(squares)))
try:
    for key in squares:
        squares[key + 1] = ""
except RuntimeError as error:
    print(error)
