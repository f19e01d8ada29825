text = "the café of the thé"
print(text.find("the"), text.find("the", 1), text.rfind("th"), text.find("x"), text.index("of"), text.find("", 99))
print(text.count("th"), text.count(""), "aaaa".count("aa"), "café" in text, "tea" not in text)
print(text.startswith("the"), text.startswith(("a", "th")), text.endswith("thé"), text.startswith("café", 4))
print(text.replace("the", "a"), text.replace("th", "", 2), "abc".replace("", "-"), text.removeprefix("the "))
try:
    text.index("tea")
except ValueError as error:
    print(error)
