mod counting;
mod limits {
    pub const SIZE: usize = 2 * 2;
    pub static NAMES: [&str; 2] = ["zero", "one"];
    #[derive(Clone, Copy)]
    pub enum Level {
        Low = 1,
        High = 10,
    }
}
use limits::{Level::*, NAMES, SIZE};
fn main() {
    println!("{} {} {}", counting::total(&[Low as u32; SIZE]), NAMES[1], High as u8);
}
