letters = list("abcdefgh")
print(letters[2:5], letters[:2], letters[-2:], letters[::3], letters[::-1])
print(letters[6:1:-2], letters[5:2], letters[-99:2])
letters[1:3] = ["X"]
letters[:0] = ["<", "<"]
print(letters)
letters[::4] = ["0", "4", "8"]
del letters[1:3]
print(letters)
del letters[::2]
letters[len(letters) :] = letters
print(letters)
