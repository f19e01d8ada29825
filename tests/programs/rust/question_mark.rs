use std::fmt;
use std::num::ParseIntError;
#[derive(Debug)]
enum Problem {
    Empty,
    Number(ParseIntError),
    TooLarge(i32),
}
impl From<ParseIntError> for Problem {
    fn from(cause: ParseIntError) -> Self {
        Problem::Number(cause)
    }
}
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Problem::Empty => write!(f, "nothing"),
            Problem::Number(cause) => write!(f, "bad number: {cause}"),
            Problem::TooLarge(value) => write!(f, "{value} is too large"),
        }
    }
}
fn total(text: &str) -> Result<i32, Problem> {
    let words: Vec<String> = text.split_whitespace().map(String::from).collect();
    let mut sum = words.first().ok_or(Problem::Empty)?.parse::<i32>()?;
    for word in &words[1..] {
        sum += word.parse::<i32>()?;
    }
    if sum > 100 { Err(Problem::TooLarge(sum)) } else { Ok(sum) }
}
fn main() {
    for text in ["1 2 3", "", "4 x", "99 2", "99999999999"] {
        match total(text) {
            Ok(sum) => println!("{sum}"),
            Err(problem) => println!("{problem} / {problem:?}"),
        }
    }
}
