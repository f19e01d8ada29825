fn main() {
    let mut found = Vec::new();
    'rows: for row in 1..=4 {
        for column in (0..10).step_by(3) {
            if column > row * 2 {
                continue 'rows;
            }
            if row == 4 {
                break 'rows;
            }
            found.push((row, column));
        }
    }
    let mut count = 0;
    let last = loop {
        count += 1;
        if count * count > 50 {
            break count;
        }
    };
    while let Some((row, column)) = found.pop() {
        print!("{row}{column} ");
    }
    for byte in 254..=255u8 {
        print!("{byte} ");
    }
    println!("{last}");
}
