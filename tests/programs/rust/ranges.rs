fn main() {
    println!("{}", (250..=255u8).map(u32::from).sum::<u32>());
    println!("{:?}", (1..=10).rev().step_by(4).collect::<Vec<_>>());
    println!("{} {} {}", (5..5).count(), (0..10).contains(&10), (0.0..=1.0).contains(&1.0));
    println!("{}", ('a'..='e').collect::<String>());
    let mut range = 2..6;
    println!("{:?} {:?} {range:?} {}", range.next(), range.next_back(), range.len());
    println!("{:?}", (1..).map(|n| n * n).skip_while(|&n| n < 50).take(2).collect::<Vec<u64>>());
}
