fn divide(a: i32, b: i32) -> (i32, i32) {
    (a / b, a % b)
}
fn swap<A, B>((a, b): (A, B)) -> (B, A) {
    (b, a)
}
fn main() {
    let (quotient, rest) = divide(-17, 5);
    let mut nested = ((1u8, 'x'), [2.5, 3.5], String::from("end"));
    nested.0.0 += 9;
    nested.1[1] *= 2.0;
    println!("{quotient} {rest} {nested:?} {:?}", swap((1, "one")));
    let (mut a, mut b) = (0u64, 1u64);
    for _ in 0..90 {
        (a, b) = (b, a + b);
    }
    println!("{a} {:?} {:?}", (), (7,));
    println!("{} {} {:?}", (1, 2, 3) < (1, 2, 4), (1, 'b') == (1, 'c'), (2, 0).max((1, 9)));
}
