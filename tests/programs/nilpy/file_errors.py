try:
    open("missing.txt")
except FileNotFoundError as error:
    print(error, error.errno, error.filename)
try:
    with open("kept.txt", "w") as out:
        out.write("kept")
        raise KeyError("inside")
except KeyError:
    print(out.closed, open("kept.txt").read())
try:
    out.write("more")
except ValueError as error:
    print(error)
try:
    open("kept.txt").write("x")
except OSError as error:
    print(error)
