# exit: 3
import sys


def main() -> int:
    try:
        sys.exit("a message")
    except Exception:
        print("not an Exception")
    except SystemExit as request:
        print("caught", request)
    return 3


sys.exit(main())
