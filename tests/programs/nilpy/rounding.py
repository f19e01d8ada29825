print([round(x) for x in (0.5, 1.5, 2.5, -0.5, -1.5, 2.4999, 2.5001)])
print(round(2.675, 2), round(0.125, 2), round(0.375, 2), round(-0.04, 1), round(1e-9, 3), round(3.14159, 0))
print(round(1234.5, -2), round(1250.0, -2), round(51.0, -2), round(49.0, -2), round(4.0, -3))
