def area(radius: float) -> float:
    return radius * radius


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return max(low, min(value, high))


print(area(3), area(1.5), clamp(-2.0), clamp(0.25), clamp(7.0))
total = 0
for price in [1, 2.5, 3]:
    print(total, end=" ")
    total += price
print(total)
weights: list[float] = []
print(sum(weights), sum([0.5, 0.25]))
weights.append(2)
weights.append(0.5)
print(weights, sorted(weights), [w // 2 for w in weights], [isinstance(w, int) for w in weights], f"{weights[0]:.1f}")
