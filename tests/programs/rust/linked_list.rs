struct Node {
    value: u32,
    next: Option<Box<Node>>,
}
#[derive(Default)]
struct List {
    head: Option<Box<Node>>,
}
impl List {
    fn push(&mut self, value: u32) {
        self.head = Some(Box::new(Node { value, next: self.head.take() }));
    }
    fn append(&mut self, value: u32) {
        let mut end = &mut self.head;
        while let Some(node) = end {
            end = &mut node.next;
        }
        *end = Some(Box::new(Node { value, next: None }));
    }
    fn reverse(&mut self) {
        let mut rest = self.head.take();
        while let Some(mut node) = rest {
            rest = std::mem::replace(&mut node.next, self.head.take());
            self.head = Some(node);
        }
    }
    fn values(&self) -> Vec<u32> {
        std::iter::successors(self.head.as_deref(), |node| node.next.as_deref()).map(|node| node.value).collect()
    }
}
fn main() {
    let mut list = List::default();
    for value in 1..4 {
        list.push(value);
        list.append(value * 10);
    }
    println!("{:?}", list.values());
    list.reverse();
    println!("{:?}", list.values());
}
