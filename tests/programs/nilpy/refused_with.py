class Lock:
    pass


with Lock():  # refused: `with` on anything but a file
    pass
