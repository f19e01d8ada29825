fn apply_twice(mut action: impl FnMut(i32) -> i32) -> i32 {
    let first = action(1);
    action(first)
}
fn counter(mut start: u32) -> impl FnMut() -> u32 {
    move || {
        start += 1;
        start
    }
}
fn compose<A, B, C>(f: impl Fn(A) -> B, g: impl Fn(B) -> C) -> impl Fn(A) -> C {
    move |value| g(f(value))
}
fn main() {
    let mut calls = Vec::new();
    let result = apply_twice(|value| {
        calls.push(value);
        value * 7
    });
    let (mut a, mut b) = (counter(0), counter(10));
    println!("{result} {calls:?} {} {} {}", a(), b(), a());
    let suffix = String::from("!");
    let describe = compose(|n: u8| n as u32 * 1000, move |n| n.to_string() + &suffix);
    println!("{} {}", describe(2), describe(255));
}
