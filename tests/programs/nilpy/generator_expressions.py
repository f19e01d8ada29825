def noisy(n: int) -> int:
    print("saw", n)
    return n


def scaled(factor: int) -> list[int]:
    products = (n * factor for n in range(3))
    factor += 1
    return list(products)


print(any(noisy(n) > 1 for n in range(9)), scaled(2))
print(sum(a * b for a in range(4) for b in range(a) if b), sum(sum(c for c in range(r)) for r in range(5)))
