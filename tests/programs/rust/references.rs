fn longer<'a>(a: &'a str, b: &'a str) -> &'a str {
    if a.len() >= b.len() { a } else { b }
}
fn largest(values: &mut [i32]) -> &mut i32 {
    let mut best = 0;
    for index in 1..values.len() {
        if values[index] > values[best] {
            best = index;
        }
    }
    &mut values[best]
}
struct Cursor<'a> {
    rest: &'a [u8],
}
impl<'a> Cursor<'a> {
    fn take(&mut self, count: usize) -> &'a [u8] {
        let (taken, rest) = self.rest.split_at(count);
        self.rest = rest;
        taken
    }
}
fn main() {
    let mut values = [3, 11, 7];
    *largest(&mut values) -= 10;
    *largest(&mut values) *= 2;
    let twice = &&values;
    println!("{} {:?} {}", longer("ab", "abc"), twice, **twice == [3, 1, 14]);
    let mut cursor = Cursor { rest: b"header-body" };
    println!("{:?} {}", cursor.take(2), cursor.take(4).len() + cursor.rest.len());
    let (a, b) = (5, 5);
    println!("{} {}", &a == &b, std::ptr::eq(&a, &a));
}
