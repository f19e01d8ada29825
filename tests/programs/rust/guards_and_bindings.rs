fn classify(point: (i32, i32)) -> &'static str {
    match point {
        (0, 0) => "origin",
        (x, y) if x == y => "diagonal",
        (0, _) | (_, 0) => "axis",
        (i32::MIN..0, 1..) => "second",
        _ => "elsewhere",
    }
}
fn main() {
    for point in [(0, 0), (4, 4), (0, 3), (-1, 2), (1, -2)] {
        print!("{} ", classify(point));
    }
    println!();
    for byte in [b'7', b'k', b' ', 200] {
        match byte {
            digit @ b'0'..=b'9' => println!("digit {}", digit - b'0'),
            letter @ (b'a'..=b'z' | b'A'..=b'Z') => println!("letter {}", letter as char),
            0..=127 => println!("other"),
            128.. => println!("high"),
        }
    }
    let word = String::from("two");
    println!(
        "{}",
        match word.as_str() {
            "one" => 1,
            "two" | "deux" => 2,
            _ => 0,
        }
    );
}
