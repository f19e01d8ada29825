name, width, ratio = "Ada", 8, 2 / 3
items = [1, 2]
nothing = None
print(f"{name}, {name!r}, {width + 1}, {ratio}, {items}, {nothing}, {width > 2}, {{braces}}")
print(f"[{name:>{width}}] [{ratio:{width}.{3}f}] {width=} {name = } {ratio=:.1f} {items!s:>8}")
