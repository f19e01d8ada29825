struct Loud(&'static str);
impl Drop for Loud {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}
struct Pair {
    first: Loud,
    second: Loud,
}
fn take(_value: Loud) {
    println!("taken");
}
fn early(fails: bool) -> Option<(Loud, u8)> {
    Some((Loud("waiting"), if fails { None? } else { 1 }))
}
fn main() {
    let (kept, maybe) = (Loud("kept"), Loud("maybe"));
    let pair = Pair { first: Loud("first"), second: Loud("second") };
    if kept.0.len() == 4 {
        take(maybe);
    }
    take(pair.second);
    let mut changed = Loud("old");
    println!("{} {}", changed.0, pair.first.0);
    changed = Loud("new");
    let _ = Loud("at once");
    println!("{} {} {}", Loud("temporary").0, early(true).is_some(), changed.0);
    let boxed = Box::new(Loud("boxed"));
    take(*boxed);
    for item in vec![Loud("a"), Loud("b")] {
        if item.0 == "a" {
            break;
        }
    }
}
