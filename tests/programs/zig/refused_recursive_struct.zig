const Chain = struct { next: ?Chain };

pub fn main() void {
    _ = @sizeOf(Chain); // refused: contains itself
}
