struct Loud(u32);
impl Drop for Loud {
    fn drop(&mut self) {
        print!("drop{} ", self.0);
    }
}
fn run(moves: bool) {
    let (a, b) = (Loud(1), Loud(2));
    let pair = (Loud(3), Loud(4));
    let late;
    if moves {
        drop(a);
        late = pair.0;
        print!("late{} ", late.0);
    }
    let mut current = b;
    for step in 5..7 {
        current = Loud(current.0 + step);
    }
    print!("end ");
}
fn main() {
    for moves in [true, false] {
        run(moves);
        println!();
    }
}
