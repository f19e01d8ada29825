print("text".encode())  # refused: `encode` of `str`
