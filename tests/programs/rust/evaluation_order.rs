fn note(label: &str, value: usize) -> usize {
    print!("{label} ");
    value
}
#[derive(Debug)]
struct Pair {
    a: usize,
    b: usize,
}
fn main() {
    let mut cells = [0; 3];
    cells[note("index", 1)] = note("value", 5);
    cells[note("index", 1)] += note("step", 2);
    let pair = Pair { b: note("b", 1), a: note("a", 2) };
    let skipped = note("left", 0) == 1 && note("right", 1) == 1;
    let mut counter = 1;
    let sum = counter + {
        counter += 10;
        counter
    };
    println!("{cells:?} {} {} {skipped} {sum}", pair.a, pair.b);
}
