class Resource:
    def __del__(self) -> None:  # refused: the method `__del__`
        print("gone")
