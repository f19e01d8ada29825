class Animal:
    sound = "..."

    def __init__(self, name: str) -> None:
        self.name = name

    def speak(self, times: int = 1) -> str:
        return f"{self.name} the {type(self).__name__}: " + self.sound * times


class Dog(Animal):
    sound = "woof"

    def __init__(self, name: str, tricks: list[str]) -> None:
        super().__init__(name)
        self.tricks = tricks


class Puppy(Dog):
    def speak(self, times: int = 2) -> str:
        return super().speak(times) + "!"


class Cat(Animal):
    def speak(self, times: int = 1) -> str:
        return Animal.speak(self, 0) + "no"


for animal in [Dog("Rex", ["sit"]), Cat("Tom"), Puppy("Bit", []), Animal("It")]:
    print(animal.speak(), isinstance(animal, (Puppy, Cat)), type(animal) is Dog, type(animal))
    if isinstance(animal, Dog):
        print(animal.tricks)
