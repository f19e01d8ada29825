#[derive(Clone, Copy, PartialEq, Debug)]
struct Padded {
    small: u8,
    large: u32,
    items: [u16; 3],
    last: bool,
}
#[derive(PartialEq)]
enum Either {
    Byte(u8),
    Long(u64),
    Named(String, &'static str),
}
fn main() {
    let plain = Padded { small: 1, large: 2, items: [3, 4, 5], last: true };
    println!("{} {}", plain == Padded { last: false, ..plain }, plain == Padded { items: [3, 4, 6], ..plain });
    let mut dirty = Either::Long(u64::MAX);
    println!("{} {}", plain == plain.clone(), dirty == Either::Byte(255));
    dirty = Either::Byte(7);
    let named = |text: &str| Either::Named(text.to_string(), "x");
    println!("{} {} {}", dirty == Either::Byte(7), named("a") == named("a"), named("a") == named("b"));
}
