trait Monoid {
    type Value;
    const NAME: &'static str;
    fn empty() -> Self::Value;
    fn join(a: Self::Value, b: Self::Value) -> Self::Value;
}
struct Product;
struct Joined;
impl Monoid for Product {
    type Value = u64;
    const NAME: &'static str = "product";
    fn empty() -> u64 {
        1
    }
    fn join(a: u64, b: u64) -> u64 {
        a * b
    }
}
impl Monoid for Joined {
    type Value = String;
    const NAME: &'static str = "joined";
    fn empty() -> String {
        String::new()
    }
    fn join(a: String, b: String) -> String {
        a + &b
    }
}
fn reduce<M: Monoid>(values: impl IntoIterator<Item = M::Value>) -> (&'static str, M::Value) {
    (M::NAME, values.into_iter().fold(M::empty(), M::join))
}
fn main() {
    println!("{:?} {:?}", reduce::<Product>(1..=20), reduce::<Joined>(["a", "b"].map(String::from)));
}
