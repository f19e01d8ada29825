#[derive(Debug, Clone, Default, PartialEq)]
struct Settings {
    name: String,
    retries: u8,
    ratio: f32,
    verbose: bool,
}
#[derive(Debug, Clone, Copy)]
struct Metres(f64);
#[derive(Debug)]
struct Marker;
impl Settings {
    const LIMIT: u8 = 9;
    fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }
    fn retries(mut self, retries: u8) -> Self {
        self.retries = retries.min(Self::LIMIT);
        self
    }
}
fn main() {
    let base = Settings::named("base").retries(200);
    let loud = Settings { verbose: true, ..base.clone() };
    let Settings { name, retries, .. } = &loud;
    println!("{name} {retries} {} {loud:?}", base == loud);
    let Metres(length) = Metres(2.5);
    println!("{length} {:?} {:?} {:#?}", Marker, [1.0].map(Metres), Metres(1e21));
}
