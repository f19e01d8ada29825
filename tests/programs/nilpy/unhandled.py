# exit: 1
try:
    print("before")
    raise ValueError("nothing handles this")
finally:
    print("on the way out")
