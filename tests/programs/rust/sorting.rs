#[derive(Debug)]
struct Runner {
    name: &'static str,
    seconds: f64,
    age: u8,
}
fn main() {
    let mut runners: Vec<_> = [("d", 9.5, 30), ("a", 9.25, 41), ("c", 12.0, 30), ("b", 9.25, 19)]
        .into_iter()
        .map(|(name, seconds, age)| Runner { name, seconds, age })
        .collect();
    let names = |runners: &[Runner]| runners.iter().map(|runner| runner.name).collect::<Vec<_>>().concat();
    runners.sort_by_key(|runner| std::cmp::Reverse(runner.age));
    println!("{}", names(&runners));
    runners.sort_by(|a, b| a.seconds.total_cmp(&b.seconds).then_with(|| b.name.cmp(a.name)));
    println!("{}", names(&runners));
    let mut seed = 7u32;
    let mut many: Vec<u32> = (0..500)
        .map(|_| {
            seed = seed.wrapping_mul(1664525).wrapping_add(1013904223);
            seed >> 24
        })
        .collect();
    many.sort_unstable_by(|a, b| b.cmp(a));
    many.dedup();
    println!("{} {:?} {}", many.len(), &many[..3], many.windows(2).all(|pair| pair[0] > pair[1]));
}
