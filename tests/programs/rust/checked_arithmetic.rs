fn main() {
    println!("{:?} {:?} {:?}", 200u8.checked_add(56), i64::MIN.checked_div(-1), 7u32.checked_rem(0));
    println!("{:?} {:?} {:?}", 3u64.checked_pow(40), 3u64.checked_pow(41), i8::MIN.checked_neg());
    println!("{} {} {}", 5u8.saturating_sub(9), i16::MAX.saturating_mul(-2), 3u32.wrapping_pow(40));
    println!("{:?} {:?}", u64::MAX.overflowing_mul(3), i32::MIN.overflowing_sub(1));
    println!("{} {} {} {} {}", -7 / 2, -7 % 2, (-7i32).div_euclid(2), (-7i32).rem_euclid(2), 7u32.div_ceil(2));
}
