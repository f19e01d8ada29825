// exit: 101
fn main() {
    for divisor in (-1..2).rev() {
        println!("{}", 10 / divisor);
    }
}
