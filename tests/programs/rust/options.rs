fn main() {
    let mut slot = Some(String::from("full"));
    println!("{:?} {:?}", slot.as_ref().map(|text| text.len()), slot.as_deref().filter(|text| text.is_empty()));
    let taken = slot.take();
    slot.get_or_insert_with(|| "new".to_string()).push('!');
    println!("{taken:?} {slot:?} {:?}", Some(1).zip(Some('a')));
    println!("{:?} {:?} {}", Some(Some(2)).flatten(), Some(3).xor(None), None::<u8>.map_or_else(|| 7, |n| n));
    let all: Option<Vec<u32>> = "123".chars().map(|digit| digit.to_digit(10)).collect();
    let broken: Result<Vec<u8>, _> = ["1", "300"].iter().map(|text| text.parse::<u8>()).collect();
    println!("{all:?} {broken:?} {}", None < Some(0));
}
