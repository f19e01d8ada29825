def leave(way: str) -> str:
    notes = [way]
    try:
        try:
            if way == "return":
                return way + "ed"
            if way == "raise":
                raise ValueError(way)
        finally:
            notes.append("inner")
    except ValueError:
        notes.append("handled")
    finally:
        print(notes)
    return "end"


print([leave(way) for way in ("return", "raise", "fall")])
for turn in range(3):
    try:
        if turn == 0:
            continue
        break
    finally:
        print("after turn", turn)
try:
    try:
        raise KeyError("first")
    finally:
        raise TypeError("second")
except TypeError as error:
    print(error)
