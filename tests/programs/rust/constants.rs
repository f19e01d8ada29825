const WIDTH: usize = 4;
const AREA: usize = WIDTH * WIDTH;
const MASK: u32 = (1 << WIDTH) - 1;
static NAMES: [&str; 3] = ["zero", "one", "two"];
static mut CALLS: u32 = 0;
const fn triangle(n: usize) -> usize {
    n * (n + 1) / 2
}
#[derive(Debug)]
struct Point {
    x: i32,
    y: i32,
}
const ORIGIN: Point = Point { x: -1, y: 1 };
fn count() -> u32 {
    unsafe {
        CALLS += 1;
        CALLS
    }
}
fn main() {
    let cells = [0u8; 1 + AREA];
    let mut moved = ORIGIN;
    moved.x += moved.y * 5;
    count();
    println!("{} {MASK} {} {} {moved:?} {ORIGIN:?} {}", cells.len(), NAMES[2], triangle(WIDTH), count());
    println!(
        "{}",
        match 15 {
            MASK => "mask",
            _ => "other",
        }
    );
}
