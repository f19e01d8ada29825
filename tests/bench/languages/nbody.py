"""Stresses float arithmetic and square roots on fields: a softened n-body simulation."""

import math

BODY_COUNT = 24
STEP_COUNT = 400000
TIME_STEP = 0.0009765625
SOFTENING = 0.015625

seed = 2463534242


def next_fraction() -> float:
    global seed
    seed ^= (seed << 13) & 0xFFFFFFFF
    seed ^= seed >> 17
    seed ^= (seed << 5) & 0xFFFFFFFF
    return (seed & 0xFFFF) / 65536.0


def bits_of(value: float) -> int:
    """Of a normal number, as a signed integer."""
    fraction, exponent = math.frexp(abs(value))
    magnitude = ((exponent + 1021) << 52) + int(fraction * 2**53)
    return magnitude + (-1 << 63) if value < 0 else magnitude


class Body:
    def __init__(self) -> None:
        self.x = next_fraction() - 0.5
        self.y = next_fraction() - 0.5
        self.z = next_fraction() - 0.5
        self.vx = -self.y
        self.vy = self.x
        self.vz = (next_fraction() - 0.5) * 0.5
        self.mass = (next_fraction() + 0.5) * SOFTENING


def attract(a: Body, b: Body) -> None:
    dx = a.x - b.x
    dy = a.y - b.y
    dz = a.z - b.z
    squared = dx * dx + dy * dy + dz * dz + SOFTENING
    pull = TIME_STEP / (squared * math.sqrt(squared))
    a.vx -= dx * b.mass * pull
    a.vy -= dy * b.mass * pull
    a.vz -= dz * b.mass * pull
    b.vx += dx * a.mass * pull
    b.vy += dy * a.mass * pull
    b.vz += dz * a.mass * pull


def advance(bodies: list[Body]) -> None:
    for i in range(BODY_COUNT - 1):
        for j in range(i + 1, BODY_COUNT):
            attract(bodies[i], bodies[j])
    for body in bodies:
        body.x += body.vx * TIME_STEP
        body.y += body.vy * TIME_STEP
        body.z += body.vz * TIME_STEP


def energy(bodies: list[Body]) -> float:
    total = 0.0
    for i, a in enumerate(bodies):
        total += 0.5 * a.mass * (a.vx * a.vx + a.vy * a.vy + a.vz * a.vz)
        for b in bodies[i + 1 :]:
            dx = a.x - b.x
            dy = a.y - b.y
            dz = a.z - b.z
            total -= a.mass * b.mass / math.sqrt(dx * dx + dy * dy + dz * dz + SOFTENING)
    return total


def main() -> None:
    bodies = [Body() for _ in range(BODY_COUNT)]
    print("energy before", bits_of(energy(bodies)))
    for _ in range(STEP_COUNT):
        advance(bodies)
    print("energy after", bits_of(energy(bodies)))
    positions = 0
    for body in bodies:
        positions ^= bits_of(body.x) ^ bits_of(body.y) ^ bits_of(body.z)
    print("positions", positions)


main()
