#[derive(Debug, Clone, Default, PartialEq, PartialOrd)]
struct Point {
    x: i32,
    y: f64,
}
#[derive(Debug, Clone)]
enum Shape {
    Empty,
    Dot(Point),
    Path { points: Vec<Point>, name: Option<String> },
}
fn main() {
    let path = Shape::Path { points: vec![Point::default()], name: Some("p".into()) };
    println!("{:?}\n{:#?}", [Shape::Empty, Shape::Dot(Point { x: 1, y: 2.0 })], path.clone());
    println!("{}", Point { x: 1, y: 2.0 } < Point { x: 1, y: 2.5 });
}
