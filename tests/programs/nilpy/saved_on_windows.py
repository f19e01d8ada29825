text = """saved
on Windows"""
if text:
    print(repr(text), 1 + \
        2)
