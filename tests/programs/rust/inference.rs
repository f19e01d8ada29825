fn halve(value: u8) -> u8 {
    value / 2
}
fn main() {
    let late = 200;
    let wrapped = (late as u8).wrapping_add(100);
    println!("{} {}", halve(late), wrapped);
    let mut list = Vec::new();
    let mut best = None;
    for step in 0..4 {
        list.push(step * 3_000_000_000u64);
        best = best.max(Some(step));
    }
    let total: u64 = list.iter().sum();
    let third = 1.0 / 3.0;
    let narrow: f32 = third;
    println!("{total} {best:?} {narrow} {}", 1.0 / 3.0);
    let parsed = "77".parse().unwrap_or(0i16);
    let pair = (Default::default(), parsed);
    let (flag, _): (bool, _) = pair;
    println!("{flag} {}", size_of_val(&pair.1));
}
