print("{} + {} = {}".format(1, 2.5, "x"), "{1}{0}{1}".format("a", "b"), "{:>6.2f}|{!r}|{{}}".format(3.14159, "q"))
print("%d items at %.2f: %s %r" % (3, 9.5, [1], "x"), "%5s|%-5d|%05d|%x|%c|100%%" % ("ab", 4, -42, 255, 65), "%s" % 7)
try:
    print("%d %d" % (1,))
except TypeError as error:
    print(error)
