// exit: 101
fn main() {
    assert!(1 + 1 == 2, "not {}", "shown");
    assert_ne!("a", "b");
    println!("held");
    assert_eq!(vec![1, 2], [1, 3]);
    println!("not reached");
}
