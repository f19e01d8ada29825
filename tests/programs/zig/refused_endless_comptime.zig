pub fn main() void {
    comptime while (true) {}; // refused: branches at compile time
}
