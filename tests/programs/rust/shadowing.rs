fn main() {
    let value = "12";
    let value: u32 = value.parse().unwrap();
    let kept = &value;
    let value = {
        let value = value * 2;
        value + 1
    };
    fn value_of(value: u32) -> u32 {
        value + 100
    }
    if let Some(value) = value.checked_sub(30) {
        println!("{value}");
    } else {
        println!("{value} {kept} {}", value_of(value));
    }
}
