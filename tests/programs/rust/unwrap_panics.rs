// exit: 101
fn main() {
    let mut stack = vec!['a'];
    loop {
        println!("{}", stack.pop().expect("the stack is empty"));
    }
}
