fn adder(step: i32) -> impl Fn(i32) -> i32 {
    move |value| value + step
}
fn main() {
    let values = [3, 1, 4, 1, 5];
    let squares: Vec<i32> = values.iter().filter(|&&it| it > 1).map(|it| it * it).collect();
    println!("{squares:?} {} {:?}", values.iter().sum::<i32>(), values.iter().max());
    let mut calls = 0;
    let mut count = || calls += 1;
    count();
    count();
    println!("{calls} {:?}", (1..4).rev().map(adder(10)).zip("ab".chars()).enumerate().collect::<Vec<_>>());
}
