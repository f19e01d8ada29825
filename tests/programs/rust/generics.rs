use std::fmt::Debug;
#[derive(Debug)]
struct Stack<T> {
    items: Vec<T>,
}
impl<T> Stack<T> {
    fn new() -> Self {
        Stack { items: Vec::new() }
    }
    fn push(&mut self, item: T) -> &mut Self {
        self.items.push(item);
        self
    }
    fn map<U>(self, change: impl Fn(T) -> U) -> Stack<U> {
        Stack { items: self.items.into_iter().map(change).collect() }
    }
}
impl<T: PartialOrd + Copy> Stack<T> {
    fn largest(&self) -> Option<T> {
        let mut best = *self.items.first()?;
        for &item in &self.items {
            if item > best {
                best = item;
            }
        }
        Some(best)
    }
}
#[derive(Debug)]
enum Either<L, R> {
    Left(L),
    Right(R),
}
fn show<T: Debug + ?Sized>(value: &T) {
    println!("{value:?}");
}
fn main() {
    let mut stack = Stack::new();
    stack.push(2.5).push(-1.0).push(9.25);
    show(&stack.largest());
    show(&stack.map(|real| if real < 0.0 { Either::Left("negative") } else { Either::Right(real as u8) }));
    show("unsized");
    show(&Stack::<char>::new().largest());
}
