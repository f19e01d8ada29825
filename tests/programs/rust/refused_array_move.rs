fn main() {
    let [first, _] = [String::new(), String::new()]; // refused: a pattern that moves out of an array
    println!("{first}");
}
