use std::fmt;
use std::ops::{Add, Index, IndexMut};
trait Shape {
    const SIDES: u32;
    fn area(&self) -> f64;
    fn name(&self) -> String {
        format!("{} sides", Self::SIDES)
    }
}
#[derive(Clone, Copy)]
struct Square(f64);
impl Square {
    fn name(&self) -> String {
        "inherent".to_string()
    }
}
impl Shape for Square {
    const SIDES: u32 = 4;
    fn area(&self) -> f64 {
        self.0 * self.0
    }
}
impl Add for Square {
    type Output = Square;
    fn add(self, other: Square) -> Square {
        Square(self.0 + other.0)
    }
}
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "square {:.1}", self.0)
    }
}
struct Grid<T, const N: usize>([[T; N]; N]);
impl<T, const N: usize> Index<(usize, usize)> for Grid<T, N> {
    type Output = T;
    fn index(&self, (row, column): (usize, usize)) -> &T {
        &self.0[row][column]
    }
}
impl<T, const N: usize> IndexMut<(usize, usize)> for Grid<T, N> {
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut T {
        println!("changed");
        &mut self.0[row][column]
    }
}
fn report<S: Shape>(shape: &S) -> String {
    format!("{} {}", shape.name(), shape.area())
}
fn twice<T>(value: T) -> T
where
    T: Add<Output = T> + Copy,
{
    value + value
}
fn main() {
    println!("{} {} {} {}", report(&Square(3.0)), Square(1.0).name(), twice(Square(1.5)), twice(21));
    let mut grid = Grid([[0u8; 2]; 2]);
    grid[(1, 0)] += 5;
    println!("{}", grid[(1, 0)]);
}
