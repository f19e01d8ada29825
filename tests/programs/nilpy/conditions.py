def trace(value: int) -> int:
    print(f"<{value}>", end="")
    return value


print(trace(1) < trace(2) <= trace(2), trace(3) < trace(1) < trace(9))
print(trace(0) or trace(4), trace(0) and trace(5), trace(6) if trace(0) else trace(7))
print("" or "default", "a" and "b", [] or [1], not [], not "x", not 0.0, bool(None), bool((0,)))
