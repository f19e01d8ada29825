# oracle: none, because an int has 64 bits
from typing import Callable


def attempt(name: str, work: Callable[[], int]) -> None:
    try:
        print(name, work())
    except OverflowError:
        print(name, "overflows")


most = 9223372036854775807
least = -most - 1
attempt("fits", lambda: most - 1 + 1)
attempt("sum", lambda: most + 1)
attempt("difference", lambda: least - 1)
attempt("product", lambda: 3037000500 * 3037000500)
attempt("negation", lambda: -least)
attempt("magnitude", lambda: abs(least))
attempt("quotient", lambda: least // -1)
attempt("remainder", lambda: least % -1)
attempt("power", lambda: 2**63)
attempt("least power", lambda: (-2) ** 63)
attempt("shift", lambda: 1 << 63)
attempt("float", lambda: int(1e19))
attempt("text", lambda: int("9223372036854775808"))
attempt("least text", lambda: int("-9223372036854775808"))
