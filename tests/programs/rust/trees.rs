struct Node<T> {
    value: T,
    left: Option<Box<Node<T>>>,
    right: Option<Box<Node<T>>>,
}
fn insert<T: Ord>(slot: &mut Option<Box<Node<T>>>, value: T) {
    match slot {
        Some(node) if value < node.value => insert(&mut node.left, value),
        Some(node) => insert(&mut node.right, value),
        None => *slot = Some(Box::new(Node { value, left: None, right: None })),
    }
}
fn drain<T>(slot: Option<Box<Node<T>>>, into: &mut Vec<T>) {
    if let Some(node) = slot {
        drain(node.left, into);
        into.push(node.value);
        drain(node.right, into);
    }
}
fn main() {
    let (mut root, mut sorted) = (None, Vec::new());
    for word in ["m", "c", "x", "a"] {
        insert(&mut root, word.to_string());
    }
    drain(root, &mut sorted);
    println!("{sorted:?}");
}
