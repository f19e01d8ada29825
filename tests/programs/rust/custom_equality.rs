use std::cmp::Ordering;
struct Caseless(String);
impl PartialEq for Caseless {
    fn eq(&self, other: &Self) -> bool {
        print!("eq ");
        self.0.eq_ignore_ascii_case(&other.0)
    }
}
#[derive(PartialEq)]
struct Entry {
    id: u32,
    name: Caseless,
}
#[derive(Debug, PartialEq, Eq)]
struct Urgent(u32);
impl Ord for Urgent {
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.cmp(&self.0)
    }
}
impl PartialOrd for Urgent {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
fn main() {
    let entry = |id, name: &str| Entry { id, name: Caseless(name.into()) };
    println!("{}", entry(1, "Ann") == entry(1, "aNN"));
    println!("{}", entry(1, "Ann") == entry(2, "Ann"));
    let mut queue = vec![Urgent(2), Urgent(9), Urgent(4)];
    queue.sort();
    println!("{queue:?} {}", Urgent(1) > Urgent(2));
}
