fn main() {
    let (a, b) = (-7i32, 2);
    println!("{} {} {} {}", a / b, a % b, a.rem_euclid(b), a >> 1);
    println!("{} {} {:?} {}", 250u8.wrapping_add(10), i8::MIN, 200u8.checked_mul(2), 100i8.saturating_add(100));
    println!("{} {} {} {}", u64::MAX, 3u32.pow(4), 40u16.leading_zeros(), 0x81u8.rotate_left(1));
    let late = 3_000_000_000;
    let typed: u32 = late;
    println!("{typed} {}", !typed);
}
