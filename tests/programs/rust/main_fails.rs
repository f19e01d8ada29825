// exit: 1
fn main() -> Result<(), String> {
    println!("before");
    "x".parse::<u8>().map_err(|cause| cause.to_string())?;
    println!("after");
    Ok(())
}
