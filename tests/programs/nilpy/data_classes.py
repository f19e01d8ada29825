from dataclasses import dataclass, field


@dataclass(frozen=True, order=True)
class Version:
    major: int
    minor: int = 0


@dataclass
class Package:
    name: str
    version: Version
    tags: list[str] = field(default_factory=list)


first, second = Package("a", Version(1)), Package("a", Version(1))
print(first, first == second)
second.tags.append("new")
print(first == second, first.tags, sorted([Version(2), Version(1, 5)]), {Version(1): "one"}[Version(1, 0)])
