fn main() {
    let mut text = String::from("héllo");
    text.push('→');
    text += " world";
    println!("{} {} {:?} {}", text.len(), text.chars().count(), text.find("wo"), &text[..3]);
    println!("{} {}", text.chars().rev().collect::<String>(), text.replace('l', "L").to_ascii_uppercase());
    println!("{:?} {:?}", " a  b ".split_whitespace().collect::<Vec<_>>(), "x\r\ny\n".lines().collect::<Vec<_>>());
}
