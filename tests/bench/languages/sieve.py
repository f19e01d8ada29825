"""Stresses shifts, masks and strided stores: a prime sieve over a bitset of odd numbers."""

BASE_LIMIT = 6000000
PASS_COUNT = 30


class Tally:
    def __init__(self) -> None:
        self.primes = 0
        self.twins = 0
        self.sum = 0
        self.widest_gap = 0


def set_bit(bits: list[int], index: int) -> None:
    bits[index >> 5] |= 1 << (index & 31)


def test_bit(bits: list[int], index: int) -> bool:
    return (bits[index >> 5] >> (index & 31)) & 1 != 0


def mark_composites(bits: list[int], count: int) -> None:
    """Bit i stands for the number 2 * i + 1."""
    i = 1
    while 2 * i * (i + 1) < count:
        if not test_bit(bits, i):
            prime = 2 * i + 1
            multiple = 2 * i * (i + 1)
            while multiple < count:
                set_bit(bits, multiple)
                multiple += prime
        i += 1


def survey(limit: int, tally: Tally) -> None:
    count = limit // 2
    bits = [0] * (count // 32 + 1)
    mark_composites(bits, count)
    previous = 2
    tally.primes += 1
    tally.sum += previous
    for i in range(1, count):
        if not test_bit(bits, i):
            prime = 2 * i + 1
            tally.primes += 1
            tally.sum += prime
            if prime - previous == 2:
                tally.twins += 1
            if prime - previous > tally.widest_gap:
                tally.widest_gap = prime - previous
            previous = prime


def main() -> None:
    tally = Tally()
    for turn in range(1, PASS_COUNT + 1):
        survey(BASE_LIMIT + turn * 10007, tally)
    print("primes", tally.primes)
    print("twins", tally.twins)
    print("sum", tally.sum)
    print("widest gap", tally.widest_gap)


main()
