class Lazy:
    def __init__(self, is_ready: bool) -> None:
        if is_ready:
            self.prepare()

    def prepare(self) -> None:
        self.size = 3
        self.names = ["a"]


print(Lazy(True).size, Lazy(True).names)
try:
    print(Lazy(False).size)
except AttributeError as error:
    print(error)
