for text in ["python", "naïve ☃ 😀!"]:
    print(len(text), text[0], text[2], text[-2], text[1:4], text[:-3], text[::2], text[::-1], text[4:2], text[-99:99])
    print([char for char in text], list(reversed(text))[:2], ord(text[-2]))
    try:
        print(text[len(text)])
    except IndexError as error:
        print(error)
print(chr(65) + chr(233) + chr(0x2603) + chr(0x1F600))
