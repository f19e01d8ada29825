print("one" "two" 3)  # refused: invalid syntax
