print("[" + "ab".ljust(5) + "ab".rjust(5, "*") + "ab".center(5) + "abc".center(6, "é") + "long".center(2) + "]")
print("42".zfill(5), "-42".zfill(5), "=" * 3, 2 * "ab", "x" * -1)
print("apple" < "banana", "Z" < "a", "ab" < "abc", "é" > "z", "a" >= "a", sorted(["pear", "Fig", "apple"]))
