value = 0b1011_0110
print(value & 15, value | 1, value ^ 255, ~value, value << 3, value >> 2, -value >> 3, -1 >> 200, 0 << 100)
print(bin(value), hex(-255), oct(8), value.bit_length(), value.bit_count(), (-1 << 63).bit_length())
print(True & False, True | False, True ^ True, True + True, -True, True * 2.5)
try:
    print(value >> -1)
except ValueError as error:
    print(error)
