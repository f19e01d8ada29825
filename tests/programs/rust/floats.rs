fn main() {
    let (tenth, third) = (0.1f64, 1.0f32 / 3.0);
    println!("{} {third} {:?} {:?} {} {:?}", tenth + 0.2, 1.0f64, 1e21f64, 1e21f64, -0.0f64);
    println!("{:.2} {:8.3} {:e} {:.0} {}", 2.675, 2f64.sqrt(), 1234.5, 2.5, tenth / 0.0);
    println!("{} {} {}", (-2.5f64).floor(), 7.5 % 2.0, 2f64.powi(-3));
}
