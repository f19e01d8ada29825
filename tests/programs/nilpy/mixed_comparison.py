big = 2**53 + 1
near = float(2**53)
print(big == near, big > near, near < big, big - 1 == near, 9223372036854775807 < 2.0**63)
nan = float("nan")
print(big < nan, big == nan, big != nan, 1 == 1.0, True == 1, 1 == "1")
