"""Keeps a bank's accounts: reads a journal from a file, posts it, pays interest and prints reports."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Iterable, Iterator

JOURNAL = """\
# day, action, account, details
1, open, alice, savings
1, open, bob, current
1, open, chloé, current
2, deposit, alice, 1200.00
2, deposit, bob, 80.5
3, withdraw, bob, 150.25, rent
4, withdraw, alice, 5000, car
5, transfer, alice, 300, bob
6, deposit, dave, 10
7, withdraw, chloé, 12.34, books
8, deposit, bob, twelve
9, transfer, chloé, 900, alice
12, withdraw, bob, 45.10, food
14, withdraw, alice, 60, food
20, open, bob, savings
21, borrow, bob, 10
25, withdraw, chloé, 30, books
broken
28, deposit, chloé, 12345.67
"""


class BankError(Exception):
    pass


class Overdrawn(BankError):
    def __init__(self, owner: str, short: "Money") -> None:
        super().__init__(f"{owner} is {short} short")
        self.short = short


class Money:
    def __init__(self, cents: int = 0) -> None:
        self.cents = cents

    @staticmethod
    def parse(text: str) -> "Money":
        whole, _, fraction = text.partition(".")
        return Money(int(whole) * 100 + int(fraction.ljust(2, "0")))

    def __add__(self, other: "Money") -> "Money":
        return Money(self.cents + other.cents)

    def __neg__(self) -> "Money":
        return Money(-self.cents)

    def __sub__(self, other: "Money") -> "Money":
        return self + -other

    def __mul__(self, factor: float) -> "Money":
        return Money(round(self.cents * factor))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Money) and self.cents == other.cents

    def __lt__(self, other: "Money") -> bool:
        return self.cents < other.cents

    def __bool__(self) -> bool:
        return self.cents != 0

    def __str__(self) -> str:
        whole, cents = divmod(abs(self.cents), 100)
        return f"{'-' if self.cents < 0 else ''}{whole:,}.{cents:02}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


@dataclass(frozen=True)
class Entry:
    day: int
    amount: Money
    note: str = ""


class Account(ABC):
    def __init__(self, owner: str) -> None:
        self.owner = owner
        self.entries: list[Entry] = []

    @property
    def balance(self) -> Money:
        return sum((entry.amount for entry in self.entries), Money())

    @property
    def floor(self) -> Money:
        return Money()

    @abstractmethod
    def daily_rate(self, balance: Money) -> float:
        """The interest on this balance for one day."""

    def post(self, day: int, amount: Money, note: str) -> None:
        left = self.balance + amount
        if left < self.floor:
            raise Overdrawn(self.owner, self.floor - left)
        self.entries.append(Entry(day, amount, note))

    def balances(self, days: int) -> Iterator[Money]:
        for day in range(1, days + 1):
            yield sum((entry.amount for entry in self.entries if entry.day <= day), Money())

    def close_month(self, days: int) -> None:
        cents = sum(balance.cents * self.daily_rate(balance) for balance in self.balances(days))
        if interest := Money(1) * cents:
            self.entries.append(Entry(days, interest, "interest"))


class Savings(Account):
    def daily_rate(self, balance: Money) -> float:
        return (0.04 if balance > Money(100000) else 0.02) / 365


class Current(Account):
    @property
    def floor(self) -> Money:
        return Money(-20000)

    def daily_rate(self, balance: Money) -> float:
        return 0.18 / 365 if balance < Money() else 0


class Bank:
    def __init__(self) -> None:
        self.accounts: dict[str, Account] = {}
        self.problems: list[tuple[int, str]] = []

    def __getitem__(self, owner: str) -> Account:
        try:
            return self.accounts[owner]
        except KeyError as error:
            raise BankError(f"no account for {error}") from error

    def carry_out(self, day: int, action: str, owner: str, details: list[str]) -> None:
        if action == "open":
            if owner in self.accounts:
                raise BankError(f"{owner} has an account already")
            self.accounts[owner] = Savings(owner) if details[0] == "savings" else Current(owner)
            return
        account, amount = self[owner], Money.parse(details[0])
        if action == "deposit":
            account.post(day, amount, "deposit")
        elif action == "withdraw":
            account.post(day, -amount, details[1])
        elif action == "transfer":
            payee = self[details[1]]
            account.post(day, -amount, f"to {payee.owner}")
            payee.post(day, amount, f"from {owner}")
        else:
            raise BankError(f"cannot {action}")

    def load(self, lines: Iterable[str]) -> int:
        done = 0
        for number, line in enumerate(lines, start=1):
            if line.startswith("#"):
                continue
            try:
                day, action, owner, *details = [field.strip() for field in line.split(",")]
                self.carry_out(int(day), action, owner, details)
            except (BankError, ValueError) as error:
                self.problems.append((number, f"{type(error).__name__}: {error}"))
            else:
                done += 1
        return done


def statement(account: Account) -> list[str]:
    lines = [f" {account.owner.title()} ({type(account).__name__.lower()}) ".center(44, "=")]
    running = Money()
    for entry in account.entries:
        running += entry.amount
        lines.append(f"{entry.day:>2} {entry.note:<17}{entry.amount:>12}{running:>12}")
    lines.append("lowest %s, highest %s" % (min(account.balances(30)), max(account.balances(30))))
    return lines


def spending(bank: Bank) -> list[str]:
    totals: dict[str, int] = {}
    for account in bank.accounts.values():
        for entry in account.entries:
            if entry.amount < Money() and not entry.note.startswith(("to ", "interest")):
                totals[entry.note] = totals.get(entry.note, 0) - entry.amount.cents
    whole = sum(totals.values())
    ranked = sorted(totals.items(), key=lambda item: (-item[1], item[0]))
    return [f"{note:<6}{cents / whole:>7.1%} {'#' * (20 * cents // whole)}" for note, cents in ranked]


def main() -> None:
    with open("journal.txt", "w") as journal:
        journal.write(JOURNAL)
    bank = Bank()
    with open("journal.txt") as journal:
        print(bank.load(journal), "lines posted")
    for number, problem in bank.problems:
        print(f"line {number}: {problem}")
    with open("report.txt", "w") as report:
        for account in sorted(bank.accounts.values(), key=lambda account: account.balance, reverse=True):
            account.close_month(30)
            print(*statement(account), sep="\n", file=report)
        report.writelines(line + "\n" for line in spending(bank))
    with open("report.txt") as report:
        print(report.read(), end="")
    print(bank["bob"].entries[0] == Entry(2, Money.parse("80.50"), "deposit"))


main()
