fn pair(text: &str) -> Option<(u32, u32)> {
    let Some((left, right)) = text.split_once('x') else { return None };
    let (Ok(left), Ok(right)) = (left.trim().parse(), right.trim().parse()) else { return None };
    Some((left, right))
}
fn main() {
    println!("{:?} {:?} {:?}", pair("3 x 4"), pair("34"), pair("3x-4"));
    let mut stack = vec![Some(1), None, Some(3)];
    while let Some(top) = stack.pop() {
        let Some(number) = top else { continue };
        println!("{number}");
    }
}
