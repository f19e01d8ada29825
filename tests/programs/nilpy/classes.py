class Account:
    opened = 0
    rate: float = 0.5

    def __init__(self, owner: str, balance: int = 0) -> None:
        self.owner = owner
        self._balance = balance
        Account.opened += 1

    @property
    def balance(self) -> int:
        return self._balance

    @balance.setter
    def balance(self, amount: int) -> None:
        self._balance = max(amount, 0)

    @staticmethod
    def fee(amount: int) -> int:
        return amount // 10

    @classmethod
    def parse(cls, text: str) -> "Account":
        owner, amount = text.split(":")
        return cls(owner, int(amount))

    def favour(self) -> None:
        self.rate *= 2


first, second = Account("ann"), Account.parse("bob:50")
first.balance -= 5
second.balance += Account.fee(70) + first.fee(10)
second.favour()
print(first.balance, second.balance, Account.opened, first.opened, first.rate, second.rate, Account.rate)
