"""Plans journeys on a generated map: shortest paths, a spanning tree, regions and an order of work."""

import math
from typing import Callable, Generic, Optional, TypeVar

T = TypeVar("T")
Cell = tuple[int, int]


class Random:
    def __init__(self, seed: int) -> None:
        self.state = seed

    def below(self, limit: int) -> int:
        self.state = (self.state * 1103515245 + 12345) % 2**31
        return (self.state >> 8) % limit


class Heap(Generic[T]):
    def __init__(self) -> None:
        self.items: list[T] = []

    def __len__(self) -> int:
        return len(self.items)

    def push(self, item: T) -> None:
        items = self.items
        items.append(item)
        at = len(items) - 1
        while at > 0 and items[at] < items[(parent := (at - 1) // 2)]:
            items[at], items[parent] = items[parent], items[at]
            at = parent

    def pop(self) -> T:
        items = self.items
        items[0], items[-1] = items[-1], items[0]
        least, at = items.pop(), 0
        while 2 * at + 1 < len(items):
            child = 2 * at + 1
            if child + 1 < len(items) and items[child + 1] < items[child]:
                child += 1
            if not items[child] < items[at]:
                break
            items[at], items[child] = items[child], items[at]
            at = child
        return least


class Terrain:
    COSTS = {".": 1, ",": 3, "~": 8}

    def __init__(self, width: int, height: int, random: Random) -> None:
        self.width, self.height = width, height
        self.rows = [["....,,~##"[random.below(9)] for _ in range(width)] for _ in range(height)]

    def __contains__(self, cell: Cell) -> bool:
        x, y = cell
        return 0 <= x < self.width and 0 <= y < self.height and self.rows[y][x] != "#"

    def cells(self) -> list[Cell]:
        return [(x, y) for y in range(self.height) for x in range(self.width) if (x, y) in self]

    def neighbours(self, cell: Cell) -> list[Cell]:
        x, y = cell
        return [other for other in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)) if other in self]

    def cost(self, cell: Cell) -> int:
        return self.COSTS[self.rows[cell[1]][cell[0]]]

    def draw(self, marks: dict[Cell, str]) -> str:
        lines = ("".join(marks.get((x, y), char) for x, char in enumerate(row)) for y, row in enumerate(self.rows))
        return "\n".join(lines)

    def regions(self) -> list[list[Cell]]:
        seen: set[Cell] = set()
        found = []

        def flood(cell: Cell, region: list[Cell]) -> list[Cell]:
            seen.add(cell)
            region.append(cell)
            for other in self.neighbours(cell):
                if other not in seen:
                    flood(other, region)
            return region

        for cell in self.cells():
            if cell not in seen:
                found.append(flood(cell, []))
        return sorted(found, key=len, reverse=True)


class Route:
    def __init__(self, cells: list[Cell], cost: int, visited: int) -> None:
        self.cells = cells
        self.cost = cost
        self.visited = visited

    def __str__(self) -> str:
        return f"{len(self.cells) - 1} steps, cost {self.cost}, {self.visited} visited"


def search(terrain: Terrain, start: Cell, goal: Cell, estimate: Callable[[Cell], int]) -> Optional[Route]:
    frontier: Heap[tuple[int, Cell]] = Heap()
    frontier.push((0, start))
    costs = {start: 0}
    came_from: dict[Cell, Optional[Cell]] = {start: None}
    visited = 0
    while frontier:
        _, cell = frontier.pop()
        visited += 1
        if cell == goal:
            path = [goal]
            while (earlier := came_from[path[-1]]) is not None:
                path.append(earlier)
            return Route(path[::-1], costs[goal], visited)
        for other in terrain.neighbours(cell):
            cost = costs[cell] + terrain.cost(other)
            if cost < costs.get(other, math.inf):
                costs[other] = cost
                came_from[other] = cell
                frontier.push((cost + estimate(other), other))
    return None


def towards(goal: Cell) -> Callable[[Cell], int]:
    return lambda cell: abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])


class Groups:
    def __init__(self, names: list[str]) -> None:
        self.leaders = {name: name for name in names}

    def leader(self, name: str) -> str:
        if self.leaders[name] != name:
            self.leaders[name] = self.leader(self.leaders[name])
        return self.leaders[name]

    def join(self, a: str, b: str) -> bool:
        a, b = self.leader(a), self.leader(b)
        self.leaders[a] = b
        return a != b


def cheapest_roads(terrain: Terrain, towns: dict[str, Cell]) -> list[tuple[int, str, str]]:
    roads = []
    for a, start in towns.items():
        for b, goal in towns.items():
            if a < b and (route := search(terrain, start, goal, towards(goal))):
                roads.append((route.cost, a, b))
    groups = Groups(list(towns))
    return [road for road in sorted(roads) if groups.join(road[1], road[2])]


class CycleError(ValueError):
    pass


def order_of_work(needs: dict[str, list[str]]) -> list[str]:
    order: list[str] = []
    waiting = {task: set(earlier) for task, earlier in needs.items()}
    while waiting:
        ready = sorted(task for task, earlier in waiting.items() if not earlier)
        if not ready:
            raise CycleError(f"a cycle among {', '.join(sorted(waiting))}")
        for task in ready:
            del waiting[task]
        for earlier in waiting.values():
            earlier.difference_update(ready)
        order += ready
    return order


def main() -> None:
    random = Random(2024)
    terrain = Terrain(28, 10, random)
    mainland, *islands = terrain.regions()
    print(f"mainland of {len(mainland)} cells, islands of {[len(island) for island in islands]}")

    start, goal = min(mainland), max(mainland)
    marks = {}
    for name, estimate in [("blind", lambda cell: 0), ("guided", towards(goal))]:
        route = search(terrain, start, goal, estimate)
        assert route is not None
        print(f"{name:<7}{route}")
        marks = {cell: "*" for cell in route.cells}
    if islands:
        print("to an island:", search(terrain, start, islands[0][0], towards(islands[0][0])))

    towns = {name: mainland[random.below(len(mainland))] for name in "ABCDEF"}
    marks.update((cell, name) for name, cell in towns.items())
    print(terrain.draw(marks))
    roads = cheapest_roads(terrain, towns)
    for cost, a, b in roads:
        (ax, ay), (bx, by) = towns[a], towns[b]
        print(f"{a}-{b} costs {cost:3}, as the crow flies {math.hypot(ax - bx, ay - by):5.2f}")
    print("all roads:", sum(cost for cost, _, _ in roads))

    needs = {"pave": ["grade", "drain"], "grade": ["survey"], "drain": ["survey"], "survey": [], "paint": ["pave"]}
    print(" > ".join(order_of_work(needs)))
    needs["drain"].append("paint")
    try:
        order_of_work(needs)
    except ValueError as error:
        print(repr(error))


if __name__ == "__main__":
    main()
