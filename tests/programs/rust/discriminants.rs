#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Low = -2,
    Middle,
    High = 40,
    Top,
}
#[derive(Debug, Clone, Copy)]
#[repr(u8)]
enum Code {
    Start = 2,
    End = 255,
}
impl Level {
    const ALL: [Level; 4] = [Level::Top, Level::Low, Level::High, Level::Middle];
}
fn main() {
    let mut levels = Level::ALL;
    levels.sort();
    println!("{levels:?} {:?}", levels.map(|level| level as i32));
    println!("{} {} {}", Code::Start as u8, Code::End as i8, size_of::<Code>());
}
