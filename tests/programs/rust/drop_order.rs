struct Loud(&'static str);
impl Drop for Loud {
    fn drop(&mut self) {
        print!("{} ", self.0);
    }
}
struct Pair {
    _first: Loud,
    _second: Loud,
}
fn consume(_: Loud, _kept: Loud) {
    print!("body ");
}
fn main() {
    {
        let _a = Loud("a");
        let _ = Loud("unbound");
        let _pair = Pair { _second: Loud("second"), _first: Loud("first") };
        let _list = vec![Loud("v0"), Loud("v1")];
    }
    println!();
    consume(Loud("p0"), Loud("p1"));
    let mut slot = Loud("old");
    print!("{} ", slot.0.len());
    slot = Loud("new");
    println!("{}", Loud("temporary").0.len() + slot.0.len());
    std::mem::forget(Loud("never"));
}
