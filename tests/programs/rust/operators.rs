use std::ops::{AddAssign, Div, Mul, Neg, Not, Sub};
#[derive(Debug, Clone, Copy, PartialEq)]
struct Vector {
    x: f64,
    y: f64,
}
impl Sub for Vector {
    type Output = Vector;
    fn sub(self, other: Vector) -> Vector {
        Vector { x: self.x - other.x, y: self.y - other.y }
    }
}
impl Mul<f64> for Vector {
    type Output = Vector;
    fn mul(self, by: f64) -> Vector {
        Vector { x: self.x * by, y: self.y * by }
    }
}
impl Mul for Vector {
    type Output = f64;
    fn mul(self, other: Vector) -> f64 {
        self.x * other.x + self.y * other.y
    }
}
impl Div<Vector> for f64 {
    type Output = f64;
    fn div(self, vector: Vector) -> f64 {
        self / vector.x
    }
}
impl Neg for Vector {
    type Output = Vector;
    fn neg(self) -> Vector {
        self * -1.0
    }
}
impl Not for &Vector {
    type Output = bool;
    fn not(self) -> bool {
        self.x == 0.0 && self.y == 0.0
    }
}
impl AddAssign for Vector {
    fn add_assign(&mut self, other: Vector) {
        *self = *self - -other;
    }
}
fn scaled<T: Mul<f64>>(value: T) -> T::Output {
    value * 2.0
}
fn squared<T>(value: T) -> T::Output
where
    T: Copy + Mul,
{
    value * value
}
fn main() {
    println!("{:?} {}", scaled(Vector { x: 1.0, y: 2.0 }), squared(Vector { x: 1.0, y: 2.0 }));
    let mut a = Vector { x: 3.0, y: 4.0 };
    a += a * 0.5;
    println!("{a:?} {} {} {} {}", a * a, 9.0 / a, !&a, !&(a - a));
}
