import sys

print()
print("a", "b", sep="")
print(1, 2.5, True, None, sep=", ", end="!\n")
print(*[1, 2, 3], sep="-")
print(*("x", 1), "y")
print("to standard error", file=sys.stderr)
print("flushed", file=sys.stdout, flush=True)
sys.stdout.write("written\n")
