fn run<T>(action: impl FnOnce() -> T) -> T {
    action()
}
fn main() {
    let name = String::from("owned");
    let list = vec![1, 2];
    println!("{}", run(move || name));
    println!("{:?}", None.unwrap_or_else(|| list));
    let unused = String::from("freed with the closure");
    let _never_called = move || drop(unused);
}
