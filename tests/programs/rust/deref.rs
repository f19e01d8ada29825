use std::ops::{Deref, DerefMut};
struct Counted<T> {
    inner: T,
    changes: u32,
}
impl<T> Deref for Counted<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.inner
    }
}
impl<T> DerefMut for Counted<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.changes += 1;
        &mut self.inner
    }
}
fn length(text: &str) -> usize {
    text.len()
}
fn main() {
    let mut text = Counted { inner: Box::new(String::from("ab")), changes: 0 };
    text.push('c');
    text.push_str("de");
    println!("{} {} {}", length(&text), text.starts_with("abc"), text.changes);
}
