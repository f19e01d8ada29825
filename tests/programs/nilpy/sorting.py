people = [("Bob", 30), ("Al", 25), ("Cy", 30), ("Di", 25)]
print(sorted(people), sorted(people, key=lambda person: person[1]))
print(sorted(people, key=lambda person: person[1], reverse=True), sorted(people, key=lambda p: (-p[1], p[0])))
words = "the Quick brown fox jumps".split()
print(sorted(words, key=len), sorted(words, key=str.lower), sorted("hello", reverse=True))
numbers = [n * 37 % 101 for n in range(25)]
numbers.sort()
print(numbers)
