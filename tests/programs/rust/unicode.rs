fn main() {
    let text = "añb€😀";
    println!("{} {} {:?}", text.len(), text.chars().count(), text.char_indices().map(|(at, _)| at).collect::<Vec<_>>());
    println!("{} {:?} {}", &text[1..3], text.get(..2), text.is_char_boundary(4));
    println!("[{:>7}] [{:.2}] {:?} {}", text, text, char::from_u32(0xD800), '€' as u32);
    println!("{:?} {}", String::from_utf8(vec![0xC3, 0xB1]), String::from_utf8(vec![0xC3]).is_err());
    println!("{:?} {}", "tab\t\"quoted\" \u{e9}", r#"raw "\n""#);
}
