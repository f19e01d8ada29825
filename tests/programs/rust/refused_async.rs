async fn later() {} // refused: `async` functions
fn main() {}
