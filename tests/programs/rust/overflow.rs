// exit: 101
fn main() {
    let mut total = 120i8;
    loop {
        total += 4;
        println!("{total}");
    }
}
