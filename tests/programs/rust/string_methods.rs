fn main() {
    let text = "  the quick-brown fox; the end  ";
    let trimmed = text.trim();
    println!("{:?} {:?} {:?}", trimmed.find("the"), trimmed.rfind("the"), trimmed.find(|c: char| c == ';'));
    println!("{:?}", trimmed.split(['-', ';']).map(str::trim).collect::<Vec<_>>());
    println!("{:?} {:?}", trimmed.splitn(2, ' ').collect::<Vec<_>>(), trimmed.rsplit_once(' '));
    println!("{} {} {:?}", trimmed.matches("the").count(), trimmed.replace("the", "a"), "file.rs".strip_suffix(".rs"));
    println!("{} {}", "0012300".trim_matches('0'), "xxabc".trim_start_matches('x'));
    let mut owned = String::from("held");
    owned.insert(0, '[');
    owned.insert_str(1, "up");
    owned.retain(|c| c != 'e');
    owned += "]";
    println!("{owned} {:?} {}", owned.clone().pop(), owned.chars().rev().collect::<String>());
}
