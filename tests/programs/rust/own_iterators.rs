struct Fibonacci(u64, u64);
impl Iterator for Fibonacci {
    type Item = u64;
    fn next(&mut self) -> Option<u64> {
        let current = self.0;
        *self = Fibonacci(self.1, self.0.checked_add(self.1)?);
        Some(current)
    }
}
struct Deck(Vec<String>);
impl IntoIterator for Deck {
    type Item = String;
    type IntoIter = std::vec::IntoIter<String>;
    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
fn evens(limit: u64) -> impl Iterator<Item = u64> {
    Fibonacci(0, 1).take_while(move |&n| n < limit).filter(|n| n % 2 == 0)
}
fn main() {
    println!("{} {:?} {}", Fibonacci(0, 1).count(), Fibonacci(0, 1).last(), evens(4_000_000).sum::<u64>());
    for card in Deck(vec!["ace".into(), "two".into(), "left behind".into()]) {
        if card == "two" {
            break;
        }
        println!("{card}");
    }
}
