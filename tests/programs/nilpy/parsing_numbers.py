for text in ["42", " -17\n", "+1_000", "1__0", "", "12a", "_1", "1.5", "٤٢"]:
    try:
        print(int(text))
    except ValueError as error:
        print(error)
print(int("ff", 16), int("0b101", 2), int("-Z", 36), int(True), int())
for text in ["1.5", "-.5", "5.", "1e3", "1E-2", " 1_0.2_5 ", "-Infinity", ".", "1e", "abc", "1e999"]:
    try:
        print(float(text))
    except ValueError as error:
        print(error)
