import sys


def depth(levels: int) -> int:
    return 0 if levels == 0 else depth(levels - 1) + 1


for levels in (-1, 900, 1500):
    try:
        print(depth(levels))
    except RecursionError:
        print("too deep")
sys.setrecursionlimit(2000)
print(depth(1500))
