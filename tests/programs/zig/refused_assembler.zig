pub fn main() void {
    asm volatile ("nop"); // refused: not implemented: `asm`
}
