print("before")
import geometry
from geometry import SIDES, Square as Box

box: geometry.Square = Box(3)
print(geometry.perimeter(box), SIDES, geometry.made, type(box))
