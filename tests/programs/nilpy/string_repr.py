print(["plain", "it's", 'say "hi"', "both ' and \"", "tab\t\n\r", "back\\slash", "\x00\x7f\xa0", "é☃", "\u200b"])
print("""two
lines""", r"raw\n", "joined " "literals")
