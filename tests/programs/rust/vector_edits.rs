fn main() {
    let mut words: Vec<String> = "a b c d e f g".split(' ').map(str::to_string).collect();
    let removed: Vec<String> = words.drain(1..3).collect();
    let tail = words.split_off(3);
    println!("{words:?} {removed:?} {tail:?}");
    words.extend(tail);
    words.retain(|word| word != "e");
    words.insert(1, std::mem::take(&mut String::from("in")));
    words.swap(0, 4);
    println!("{} {}", words.join("-"), words.starts_with(&["g".to_string()]));
    let mut grid = vec![vec![0u8; 3]; 2];
    grid[0][1] = 5;
    for row in &mut grid {
        for cell in row.iter_mut() {
            *cell += 1;
        }
    }
    println!("{grid:?} {}", grid[0] > grid[1]);
}
