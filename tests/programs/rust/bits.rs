fn main() {
    let value = 0xF00D_0040u32;
    println!("{} {} {} {}", value.count_ones(), value.count_zeros(), value.leading_zeros(), value.trailing_zeros());
    println!("{:#x} {:#x} {:#x}", value.rotate_left(12), value.swap_bytes(), value.reverse_bits());
    println!("{:?} {}", value.to_be_bytes(), u16::from_le_bytes([1, 2]));
    println!("{} {} {:08b} {}", -16i32 >> 2, 0x80u8 >> 7, !0x0Fu8, 1u64 << 40);
    println!("{} {} {} {}", 100u32.next_power_of_two(), 1000u32.ilog2(), 1000u32.ilog10(), 99u64.isqrt());
    println!("{} {} {}", 1u32.wrapping_shl(33), 3u8.abs_diff(250), i32::MIN.unsigned_abs());
}
