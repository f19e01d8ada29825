class AppError(Exception):
    pass


class Shortage(AppError):
    def __init__(self, item: str, missing: int) -> None:
        super().__init__(f"{missing} more {item} needed")
        self.missing = missing


class Quiet(AppError):
    def __init__(self, code: int, where: str) -> None:
        self.code = code


class Loud(AppError):
    def __str__(self) -> str:
        return "LOUD"


for problem in [Shortage("nails", 3), Quiet(4, "here"), Loud("x"), AppError("a", 1), AppError()]:
    try:
        try:
            raise problem
        except Shortage as shortage:
            raise ValueError(shortage.missing) from shortage
    except (AppError, ValueError) as error:
        print(f"[{error}] {error!r} [{problem}]")
