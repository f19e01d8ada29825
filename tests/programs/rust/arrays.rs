fn transpose<const R: usize, const C: usize>(matrix: [[i32; C]; R]) -> [[i32; R]; C] {
    let mut result = [[0; R]; C];
    for (r, row) in matrix.iter().enumerate() {
        for (c, &cell) in row.iter().enumerate() {
            result[c][r] = cell;
        }
    }
    result
}
fn main() {
    let original = [[1, 2, 3], [4, 5, 6]];
    let mut copy = original;
    copy[1][2] = 60;
    println!("{:?} {:?} {}", original, transpose(copy), original == copy);
    let words = ["x", "yy", "zzz"].map(|word| word.len());
    let squares: [usize; 5] = std::array::from_fn(|index| index * index);
    let [first, .., last] = squares;
    println!("{words:?} {first} {last} {}", squares.len());
    for owned in [String::from("a"), String::from("b")] {
        print!("{owned}");
    }
    println!();
}
