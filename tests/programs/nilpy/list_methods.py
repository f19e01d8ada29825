items = [3, 1, 4]
items.append(1)
items.extend([5, 9])
items.extend(range(2))
items.insert(0, 7)
items.insert(-1, 8)
print(items, len(items), items.count(1), items.index(4), 9 in items, 6 in items)
print(items.pop(), items.pop(0), items.pop(-2), items)
items.remove(1)
del items[0]
items.reverse()
copy = items.copy()
items.clear()
print(items, copy, copy + [0], [0, 1] * 2, bool(items), bool(copy))
alias = copy
alias += alias
print(copy)
