fn product(a: u128, b: u128) -> u128 {
    a * b
}
fn main() {
    let large = product(u64::MAX as u128, 1 << 63);
    println!("{large} {} {} {:x}", large / 1_000_000_007, large % 1_000_000_007, large >> 65);
    println!("{} {:?} {} {}", i128::MIN, i128::MAX.checked_add(1), -(large as i128) >> 100, large as f64);
    println!("{} {}", 1e30 as u128, large > u64::MAX as u128);
}
