//! What the compiler supplies, and what compiled code calls.

pub trait Integer {}
pub trait Float {}
/// Numbers, `bool`, `char`, and raw and function pointers.
pub trait Primitive {}
/// All other types.
pub trait Compound {}

// The compiler expands those that are `inline`.
extern "C" {
    #[inline]
    pub fn read<T>(from: *const T) -> T;
    #[inline]
    pub fn write<T>(to: *mut T, value: T);
    #[inline]
    pub fn drop_at<T>(place: *mut T);
    #[inline]
    pub fn transmute<T, U>(value: T) -> U;
    #[inline]
    pub fn parts_are_equal<T>(a: &T, b: &T) -> bool;
    #[inline]
    pub fn tag<T>(value: &T) -> i64;
    #[inline]
    pub fn size_of<T>() -> usize;
    #[inline]
    pub fn bits<T>() -> u32;
    #[inline]
    pub fn least<T>() -> T;
    #[inline]
    pub fn greatest<T>() -> T;
    #[inline]
    pub fn wrapping_add<T>(a: T, b: T) -> T;
    #[inline]
    pub fn wrapping_sub<T>(a: T, b: T) -> T;
    #[inline]
    pub fn wrapping_mul<T>(a: T, b: T) -> T;
    #[inline]
    pub fn add_overflows<T>(a: T, b: T) -> bool;
    #[inline]
    pub fn sub_overflows<T>(a: T, b: T) -> bool;
    #[inline]
    pub fn mul_overflows<T>(a: T, b: T) -> bool;
    #[inline]
    pub fn abs<T>(value: T) -> T;
    #[inline]
    pub fn sqrt<T>(value: T) -> T;
    #[inline]
    pub fn clz<T>(value: T) -> T;
    #[inline]
    pub fn ctz<T>(value: T) -> T;
    #[inline]
    pub fn popcount<T>(value: T) -> T;

    pub fn pxx_c_allocate(size: usize) -> usize;
    pub fn pxx_c_resize(block: usize, size: usize) -> usize;
    pub fn pxx_c_free(block: usize);
    pub fn pxx_c_move(target: usize, source: usize, size: usize);
    pub fn pxx_c_put(bytes: *const u8, count: usize) -> i32;
    pub fn pxx_c_exit(status: i32) -> !;
    pub fn pxx_values_write_error(bytes: *const u8, count: usize);
    pub fn pxx_values_panic(status: i32) -> !;
    pub fn pxx_values_parse_real(bytes: *const u8, count: usize, is_single: bool) -> f64;
    pub fn pxx_values_real_text(
        value: f64,
        is_single: bool,
        has_exponent: bool,
        rounds_shortest: bool,
        decimals: isize,
    ) -> *const u8;
}

#[cold]
pub fn panic(place: &str, message: &str) -> ! {
    eprintln!("\nthread 'main' panicked{place}:\n{message}");
    pxx_values_panic(101)
}

#[cold]
pub fn overflow() -> ! {
    panic("", "attempt to calculate with overflow")
}
#[cold]
pub fn shift_overflow() -> ! {
    panic("", "attempt to shift with overflow")
}
#[cold]
pub fn division_by_zero() -> ! {
    panic("", "attempt to divide by zero")
}
#[cold]
pub fn out_of_bounds(index: usize, len: usize) -> ! {
    panic!("index out of bounds: the len is {len} but the index is {index}")
}

pub fn operands<T, U>(left: &T, right: &U) -> String {
    format!("\n  left: {left:?}\n right: {right:?}")
}

pub fn hold_captures<T>(captures: T) -> Option<T> {
    Some(captures)
}

pub fn take_captures<T>(held: &mut Option<T>) -> T {
    held.take().expect("a closure that moves what it captured is called again")
}
