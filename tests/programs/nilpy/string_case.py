for text in ["hello wORLD", "they're 2nd", "Straße ÉCOLE", "ΟΔΟΣ", ""]:
    print(text.upper(), text.lower(), text.title(), text.capitalize(), text.swapcase(), sep="|")
for text in ["abc", "ABC1", "123", "²", " \t", "é", "a b", ""]:
    print(text.isalpha(), text.isdigit(), text.isalnum(), text.isspace(), text.islower(), text.isupper())
