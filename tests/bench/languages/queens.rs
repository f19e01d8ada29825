//! Stresses recursion, small Boolean arrays and branches: n-queens by backtracking.

const MAX_SIZE: usize = 16;
const MODULUS: i64 = 1_000_000_007;

#[derive(Default)]
struct Board {
    size: usize,
    queens: [usize; MAX_SIZE],
    columns: [bool; MAX_SIZE],
    rising: [bool; 2 * MAX_SIZE - 1],
    falling: [bool; 2 * MAX_SIZE - 1],
    nodes: i64,
    checksum: i64,
}

impl Board {
    fn is_free(&self, row: usize, column: usize) -> bool {
        !(self.columns[column] || self.rising[row + column] || self.falling[row + MAX_SIZE - 1 - column])
    }

    fn occupy(&mut self, row: usize, column: usize, taken: bool) {
        self.columns[column] = taken;
        self.rising[row + column] = taken;
        self.falling[row + MAX_SIZE - 1 - column] = taken;
    }

    fn note_solution(&mut self) {
        for row in 0..self.size {
            self.checksum = (self.checksum * 17 + self.queens[row] as i64) % MODULUS;
        }
    }

    fn search(&mut self, row: usize) -> i32 {
        self.nodes += 1;
        if row == self.size {
            self.note_solution();
            return 1;
        }
        let mut found = 0;
        for column in 0..self.size {
            if self.is_free(row, column) {
                self.queens[row] = column;
                self.occupy(row, column, true);
                found += self.search(row + 1);
                self.occupy(row, column, false);
            }
        }
        found
    }
}

fn main() {
    for size in 10..=13 {
        let mut board = Board { size, ..Board::default() };
        let solutions = board.search(0);
        println!("size {size} solutions {solutions} nodes {} checksum {}", board.nodes, board.checksum);
    }
}
