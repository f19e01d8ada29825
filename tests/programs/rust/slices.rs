fn middle(values: &[i32]) -> &[i32] {
    &values[1..values.len() - 1]
}
fn describe(values: &[i32]) -> String {
    match values {
        [] => "none".into(),
        [one] => format!("just {one}"),
        [first, rest @ ..] if rest.contains(first) => "repeats".into(),
        [first, .., last] => format!("{first} to {last}"),
    }
}
fn main() {
    let mut numbers = [5, 3, 9, 1, 7, 3];
    println!("{:?} {}", middle(&numbers), describe(middle(&numbers)));
    println!("{} {} {}", describe(&[]), describe(&numbers[..1]), describe(&numbers[1..]));
    let (left, right) = numbers.split_at_mut(3);
    std::mem::swap(&mut left[0], &mut right[2]);
    right.sort();
    numbers[..=1].reverse();
    println!("{numbers:?} {:?} {:?}", numbers.get(6), numbers.get(1..3));
    println!("{:?} {:?}", numbers[3..].binary_search(&5), numbers[3..].binary_search(&6));
    numbers.rotate_left(2);
    println!("{:?} {:?}", numbers.split_first(), numbers.chunks(4).map(|part| part.len()).collect::<Vec<_>>());
}
