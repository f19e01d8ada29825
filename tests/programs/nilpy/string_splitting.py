print("  one two\tthree\n".split(), "a,b,,c".split(","), "a b c".split(None, 1), "a.b.c".rsplit(".", 1), "".split(","))
print("one\ntwo\r\nthree\n".splitlines(), "a\nb".splitlines(True), "key=value=x".partition("="), "a/b/c".rpartition("/"))
print(repr("  pad  ".strip()), repr("  pad  ".lstrip()), "xxhixx".rstrip("x"), "«hi»".strip("»«"))
print("-".join(["a", "b", "c"]), ", ".join(str(n) for n in range(3)), "".join([]), "+".join("abc"))
