print(9223372036854775808)  # refused: an `int` of more than 64 bits
