with open("notes.txt", "w") as out:
    print(out.write("first é\n"))
    print("second", 2, file=out)
    out.writelines(["dos\r\n", "last"])
print(out.closed)
with open("notes.txt", "a", encoding="utf-8") as out:
    out.write(" word")
with open("notes.txt") as source:
    print(repr(source.readline()), repr(source.read(3)), source.readlines(), repr(source.read()))
with open("notes.txt", "w") as out:
    for number in range(3000):
        out.write(f"línea {number}\n")
print(sum(len(line) for line in open("notes.txt")), len(open("notes.txt").read()))
open("notes.txt", "w").write("closed as it is released")
print(open("notes.txt").read())
