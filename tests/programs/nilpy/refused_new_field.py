class Point:
    def __init__(self) -> None:
        self.x = 0


Point().y = 1  # refused: `Point` has no field `y`
