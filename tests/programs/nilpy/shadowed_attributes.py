class Base:
    label = "base"

    def show(self) -> str:
        return self.label


class Named(Base):
    def rename(self, label: str) -> None:
        self.label = label


class Fancy(Named):
    label = "fancy"


plain, named, fancy = Named(), Named(), Fancy()
named.rename("own")
print(Base().show(), plain.show(), named.show(), fancy.show())
fancy.rename("mine")
print(fancy.show(), Fancy.label)
