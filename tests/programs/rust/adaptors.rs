fn main() {
    let rows = vec![vec![1, 2], vec![], vec![3, 4, 5]];
    println!("{:?}", rows.iter().flatten().collect::<Vec<_>>());
    println!("{:?}", (1..4).flat_map(|n| std::iter::repeat(n).take(n)).collect::<Vec<_>>());
    println!(
        "{:?}",
        (1..6)
            .scan(0, |sum, n| {
                *sum += n;
                Some(*sum)
            })
            .collect::<Vec<_>>()
    );
    let (even, odd): (Vec<u32>, Vec<u32>) = (1..8).partition(|n| n % 2 == 0);
    let (numbers, letters): (Vec<u32>, String) = odd.iter().copied().zip("abc".chars()).unzip();
    println!("{even:?} {numbers:?} {letters}");
    println!("{:?}", std::iter::once(9).chain([1, 2].iter().copied().cycle()).take(6).collect::<Vec<_>>());
    println!("{:?} {:?}", even.iter().rposition(|&n| n < 5), even.iter().enumerate().rev().next());
}
