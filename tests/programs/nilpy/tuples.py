point = (1, 2.5, "three")
print(point, point[0], point[-1], point[:2], len(point), point + (None,), (7,), ())
print((1, "a") == (1, "a"), (1, "a") == (1, "b"), (1, (2, 3)) != (1, (2, 4)), (1, 2) == (1.0, 2), (0.0,) == (-0.0,))
print((1, 2) < (1, 3), (2,) > (1, 9), (1, 2) <= (1, 2), (1, 2) < (1, 2, 0), 2 in (1, 2), "b" not in ("a",))
days = ("mon", "tue", "wed")
for index in range(3):
    print(days[index], days.index(days[index]))
