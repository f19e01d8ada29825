import sys

name = input("name? ")
count = int(input())
print(name, [int(word) * count for word in sys.stdin.readline().split()])
for line in sys.stdin:
    print(repr(line))
try:
    input()
except EOFError as error:
    print(error)
