trait Named {
    fn name(&self) -> String;
}
trait Greeter: Named {
    fn greeting(&self) -> &'static str {
        "Hello"
    }
    fn greet(&self) -> String {
        format!("{}, {}", self.greeting(), self.name())
    }
}
struct Plain;
struct Formal(u8);
impl Named for Plain {
    fn name(&self) -> String {
        "plain".into()
    }
}
impl Named for Formal {
    fn name(&self) -> String {
        format!("number {}", self.0)
    }
}
impl Greeter for Plain {}
impl Greeter for Formal {
    fn greeting(&self) -> &'static str {
        "Good day"
    }
}
trait Shout {
    fn shout(&self) -> String;
}
impl<T: Greeter> Shout for T {
    fn shout(&self) -> String {
        self.greet().to_ascii_uppercase()
    }
}
fn main() {
    println!("{} / {} / {}", Plain.greet(), Formal(6).shout(), <Formal as Named>::name(&Formal(1)));
}
