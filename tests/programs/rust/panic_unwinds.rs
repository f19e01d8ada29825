// exit: 101
struct Loud(u8);
impl Drop for Loud {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}
fn pick(index: usize) -> u8 {
    let items = vec![Loud(1), Loud(2)];
    items[index].0
}
fn main() {
    let _outer = Loud(0);
    println!("{}", pick(1));
    println!("{}", pick(2));
}
