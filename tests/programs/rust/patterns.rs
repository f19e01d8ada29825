const LIMIT: u8 = 9;
enum Token {
    Number(u8),
    Pair { left: i32, right: i32 },
    Word(String),
}
fn describe(token: &Token) -> String {
    match token {
        Token::Number(0 | LIMIT) => "edge".to_string(),
        Token::Number(small @ 1..=8) => format!("small {small}"),
        Token::Number(10..) => "large".to_string(),
        Token::Pair { left: 0, right: other } | Token::Pair { left: other, right: 0 } => format!("one {other}"),
        Token::Pair { left, right } if left == right => "same".to_string(),
        Token::Pair { .. } => "pair".to_string(),
        Token::Word(word) => match word.as_str() {
            "yes" => "true".to_string(),
            _ => word.clone(),
        },
    }
}
fn ends(items: &[i32]) -> i32 {
    match items {
        [] => 0,
        [only] => *only,
        [first, rest @ .., last] => first * last + rest.len() as i32,
    }
}
fn main() {
    let pair = |left, right| Token::Pair { left, right };
    for token in [
        Token::Number(9),
        Token::Number(3),
        Token::Number(77),
        pair(4, 0),
        pair(2, 2),
        pair(1, 2),
        Token::Word("yes".into()),
    ] {
        println!("{}", describe(&token));
    }
    let Some(sum) = Some(ends(&[]) + ends(&[5]) + ends(&[2, 0, 0, 7])) else { return };
    println!("{sum}");
}
