from typing import Any

value: Any = 1  # refused: the type `Any`
