fn whole(value: f64) -> (u8, i32, u64) {
    (value as u8, value as i32, value as u64)
}
fn main() {
    for value in [-1.5, 300.7, 1e19, 1e30, f64::NAN] {
        println!("{:?}", whole(value));
    }
    println!("{} {} {} {} {}", -1i8 as u32, 511 as i16 as u8, 'a' as u8, 98u8 as char, true as i64);
}
