zero = 0
for case in range(7):
    try:
        if case == 0:
            print(1 // zero)
        elif case == 1:
            print(1 % zero)
        elif case == 2:
            print(1 / zero)
        elif case == 3:
            print(1.5 / zero)
        elif case == 4:
            print(1.5 // zero)
        elif case == 5:
            print(1.5 % zero)
        else:
            print(0.0**-1)
    except ZeroDivisionError as error:
        print(error)
