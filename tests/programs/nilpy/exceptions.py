def risky(case: int) -> str:
    try:
        if case == 1:
            raise ValueError("bad value")
        if case == 2:
            return str([1][case])
        if case == 3:
            raise KeyError("k")
        if case == 4:
            raise RuntimeError
    except (ValueError, IndexError) as error:
        return f"{type(error).__name__}: {error}"
    except LookupError:
        print("passing it on")
        raise
    else:
        return "fine"


for case in range(5):
    try:
        print(risky(case))
    except Exception as error:
        print("outer", repr(error))
