fn main() {
    let mut words: Vec<String> = "pear fig apple fig kiwi".split(' ').map(String::from).collect();
    words.sort_by_key(|word| word.len());
    words.dedup();
    words.insert(1, "new".to_string());
    let removed = words.remove(0);
    words.retain(|word| word != "pear");
    println!("{removed} {} {:?}", words.join("+"), &words[1..]);
    let mut grid = vec![vec![0; 3]; 2];
    grid[1][2] = 7;
    grid[0].iter_mut().for_each(|cell| *cell -= 1);
    println!("{grid:?}");
}
