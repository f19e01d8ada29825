total = 1
print(totl)  # refused: the name `totl` is not defined
