async def fetch() -> None:  # refused: `async def`
    pass
