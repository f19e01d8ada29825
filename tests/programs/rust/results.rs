#[derive(Debug)]
enum Fault {
    Number(std::num::ParseIntError),
    Negative(i64),
}
impl From<std::num::ParseIntError> for Fault {
    fn from(cause: std::num::ParseIntError) -> Self {
        Fault::Number(cause)
    }
}
fn read(text: &str) -> Result<u32, Fault> {
    let value: i64 = text.trim().parse()?;
    u32::try_from(value).map_err(|_| Fault::Negative(value))
}
fn main() -> Result<(), Fault> {
    println!("{:?} {:?} {}", read("x"), read("-4"), read(" 12 ")?);
    println!("{:?} {:?}", "2.5e1".parse::<f64>(), ["1", "2"].iter().map(|it| read(it)).collect::<Result<Vec<_>, _>>());
    Ok(())
}
