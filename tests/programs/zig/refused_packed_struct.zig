const Flags = packed struct { bit: u1 }; // refused: not implemented: `packed`

pub fn main() void {
    _ = Flags;
}
