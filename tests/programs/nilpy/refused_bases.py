class Reader:
    pass


class Writer:
    pass


class Stream(Reader, Writer):  # refused: multiple inheritance
    pass
