#[derive(Debug)]
struct Celsius(f64);
struct Fahrenheit(f64);
impl From<Fahrenheit> for Celsius {
    fn from(value: Fahrenheit) -> Self {
        Celsius((value.0 - 32.0) / 1.8)
    }
}
#[derive(Debug)]
struct Even(u32);
impl TryFrom<i64> for Even {
    type Error = String;
    fn try_from(value: i64) -> Result<Self, String> {
        let small = u32::try_from(value).map_err(|_| format!("{value} does not fit"))?;
        if small % 2 == 0 { Ok(Even(small)) } else { Err(format!("{value} is odd")) }
    }
}
fn main() {
    let boiling: Celsius = Fahrenheit(212.0).into();
    let four: Result<Even, _> = 4i64.try_into();
    println!("{boiling:?} {four:?} {:?} {:?}", Even::try_from(5), Even::try_from(-2));
    println!("{} {} {} {}", i64::from(-3i8), f64::from(7u32), char::from(65u8), u8::try_from(256u16).is_err());
}
