// exit: 101
fn main() {
    let values = vec![1, 2, 3];
    for index in 1..5 {
        println!("{}", values[index]);
    }
}
