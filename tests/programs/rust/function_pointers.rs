fn double(value: i32) -> i32 {
    value * 2
}
fn negate(value: i32) -> i32 {
    -value
}
struct Step {
    name: &'static str,
    run: fn(i32) -> i32,
}
const STEPS: [Step; 2] = [Step { name: "double", run: double }, Step { name: "negate", run: negate }];
fn pick(square: bool) -> fn(i32) -> i32 {
    if square { |value| value * value } else { i32::abs }
}
fn main() {
    let mut value = 5;
    for step in &STEPS {
        value = (step.run)(value);
        println!("{} {value}", step.name);
    }
    println!("{} {}", pick(true)(value), pick(false)(value));
}
