fn main() {
    let found = 'search: {
        for a in 1..30 {
            for b in a..30 {
                if a * a + b * b == 25 * 25 {
                    break 'search Some((a, b));
                }
            }
        }
        None
    };
    let mut visited = 0;
    'rows: for row in 0..5 {
        for column in 0..5 {
            let _guard = String::from("freed on every way out");
            if column > row {
                continue 'rows;
            }
            if row == 3 {
                break 'rows;
            }
            visited += 1;
        }
    }
    let mut value = 27u32;
    let mut steps = 0;
    let total = loop {
        if value == 1 {
            break steps;
        }
        value = if value % 2 == 0 { value / 2 } else { 3 * value + 1 };
        steps += 1;
    };
    println!("{found:?} {visited} {total}");
}
