#[derive(PartialEq, Clone, Copy)]
struct Wide {
    a: u64,
    b: u32,
    c: u16,
    last: u8,
}
#[derive(PartialEq, Clone, Copy)]
struct Outer {
    wide: Wide,
    table: [u16; 5],
    real: f64,
}
fn main() {
    let wide = Wide { a: 1, b: 2, c: 3, last: 4 };
    let outer = Outer { wide, table: [1, 2, 3, 4, 5], real: 0.0 };
    println!("{} {}", wide == Wide { ..wide }, wide == Wide { last: 5, ..wide });
    println!("{}", outer == Outer { table: [1, 2, 3, 4, 6], ..outer });
    println!("{}", outer != Outer { wide: Wide { last: 0, ..wide }, ..outer });
    let not_a_number = Outer { real: f64::NAN, ..outer };
    println!("{} {}", outer == Outer { real: -0.0, ..outer }, not_a_number == not_a_number);
}
