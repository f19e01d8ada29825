print(b"raw")  # refused: `bytes`
